// Package render describes pictures as data, for any [Renderer] to draw.
//
// A [Frame] is a list of passes, each a 3D [Scene] and, over it, a 2D [Canvas]. By task:
//
//   - Shapes: [Canvas.Rect], [Canvas.RoundRect], [Canvas.Border], [Canvas.Shadow],
//     [Canvas.Circle] and [Canvas.Line], in a [Color] or a [Gradient].
//   - Vector art: [Canvas.FillSVG] or a [Path]; [NewDrawing] makes it one quad.
//   - Text: package render/text.
//   - Pictures: [NewImage] and [Canvas.Image]; [Paint] makes a texture from 2D art.
//   - Moving and fading: [Canvas.Save], [Canvas.Translate], [Canvas.Fade], [Canvas.Clip].
//   - Mixing: [Canvas.Group], [Canvas.Mask], [Canvas.Blend], and a custom [Shader].
//   - Viewports, and drawing into an image: [Frame.Begin] and [NewTarget].
//   - 3D: [Scene], [Camera], [Mesh], [Material], [Environment]; package render/mesh makes shapes.
//   - Writing a renderer: [Renderer], [Pass], [Quad], [Batch], [ScenePass] and [Image].
package render
