package render

// Shader is custom GLSL for a material or a sprite. A renderer that cannot run GLSL draws as if
// there were no shader. Do not change a Shader that has been drawn with: make a new one.
//
// Source must be valid as both GLSL 4.10 and GLSL ES 3.00, has no #version line, and defines
//
//	vec4 effect(vec4 color, vec2 uv)
//
// which takes the pixel as it would be drawn (sRGB, premultiplied alpha; lit, but before fog) and
// returns the one to draw. It may read
//
//	float time        // the frame's time, in seconds
//	vec4 params       // the values given beside the shader
//	sampler2D image   // the texture, in which uv is a position
//	vec3 position     // the pixel's place in the world (materials only)
//	vec3 normal       // the surface's direction there (materials only)
type Shader struct {
	// Name identifies the shader in compile errors, which also give the line of Source.
	Name   string
	Source string
}
