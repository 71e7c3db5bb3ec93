package tiled

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// kind returns false for an element that is no layer, which the format says to ignore.
func (e *layerEntry) kind() (LayerKind, bool) {
	switch cmp.Or(e.XMLName.Local, e.Type) {
	case "layer", "tilelayer":
		return TileLayer, true
	case "objectgroup":
		return ObjectLayer, true
	case "imagelayer":
		return ImageLayer, true
	case "group":
		return GroupLayer, true
	}
	return 0, false
}

func (r *reader) layers(from string, entries []layerEntry) (layers []*Layer, err error) {
	for i := range entries {
		e := &entries[i]
		kind, known := e.kind()
		if !known {
			if e.XMLName.Local == "" {
				return nil, fmt.Errorf("layer %.40q: its type is %.40q, not tilelayer, objectgroup, imagelayer or group", e.Name, e.Type)
			}
			continue
		}
		l, err := r.layer(from, e, kind)
		if err != nil {
			return nil, within(err, "layer %.40q", e.Name)
		}
		layers = append(layers, l)
	}
	return layers, nil
}

func (r *reader) layer(from string, e *layerEntry, kind LayerKind) (l *Layer, err error) {
	l = &Layer{
		Kind: kind, ID: e.ID, Name: e.Name, Class: e.Class, Hidden: !or(e.Visible, true), Additive: e.Mode == "add",
		Offset: mgl32.Vec2{e.OffsetX, e.OffsetY}, Parallax: mgl32.Vec2{or(e.ParallaxX, 1), or(e.ParallaxY, 1)},
	}
	if err := checkNumbers(e.X, e.Y, e.OffsetX, e.OffsetY, l.Parallax[0], l.Parallax[1], or(e.Opacity, 1)); err != nil {
		return nil, err
	}
	if l.Tint, err = parseColor(e.TintColor, render.White); err != nil {
		return nil, err
	}
	l.Tint = l.Tint.Fade(or(e.Opacity, 1))
	if l.Properties, err = r.classProperties(from, e.Properties, l.Class, "layer"); err != nil {
		return nil, err
	}
	switch e.Mode {
	case "", "normal", "add":
	case "multiply":
		l.Blend = render.BlendMultiply
	case "screen":
		l.Blend = render.BlendScreen
	default:
		r.warn(fmt.Errorf("layer %.40q: the blend mode %.40q is not supported, and is drawn as normal", e.Name, e.Mode))
	}
	switch kind {
	case TileLayer:
		err = r.readCells(l, e)
	case ObjectLayer:
		l.TopDown = e.DrawOrder != "index"
		l.Objects, err = r.objects(from, e.Objects)
	case ImageLayer:
		l.Offset = cmp.Or(l.Offset, mgl32.Vec2{e.X, e.Y}) // which it was before Tiled 0.15
		l.RepeatX, l.RepeatY = e.RepeatX, e.RepeatY
		l.Image, err = r.image(from, e.Image, e.TransparentColor)
	case GroupLayer:
		l.Layers, err = r.layers(from, e.Layers)
	}
	return l, err
}
