package tilemap

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/vec"
)

// Object is the component of an object's entity. That stands at the object's
// position, with its draw order as Z. A tile object has a [components.Sprite] too,
// whose tint, visibility and layer are set again whenever its [Layer] changes.
type Object struct {
	ID          int32
	Name, Class string
	// DrawLayer is the sprite layer that puts something among the objects of its layer.
	DrawLayer int8

	source ecs.Asset[Map] `ecs:"source"`
	layer  int32          `ecs:"layer"`
	index  int32          `ecs:"index"`
}

// Data returns the object as its file has it. In the tick of a reload it may be nil.
func (o *Object) Data(w *ecs.World) *tiled.Object {
	if l := o.source.Get(w).layer(o.layer); l != nil && int(o.index) < len(l.Objects) {
		return l.Objects[o.index]
	}
	return nil
}

// Animated plays a tile's animation on an object's sprite. Remove it to choose the image yourself.
type Animated struct{ Tile tiled.GID }

// Label is what a text object says. The rest of its look is the file's.
type Label struct{ Text string }

// FindObject returns the entity of a map's object with an ID, such as the value
// of an object property, or zero.
func FindObject(w *ecs.World, root ecs.Entity, id int) ecs.Entity {
	for e, o := range ecs.Each[Object](w) {
		if id != 0 && int(o.ID) == id && MapOf(w, e) == root {
			return e
		}
	}
	return 0
}

// MapOf returns the entity of the map that a layer or an object is part of, or zero.
func MapOf(w *ecs.World, e ecs.Entity) ecs.Entity {
	for e != 0 && !ecs.Has[Tilemap](w, e) {
		e = w.Parent(e)
	}
	return e
}

func (m *Map) spriteOf(o *tiled.Object, tile *tiled.Tile) components.Sprite {
	p, size := o.Place(tile), tile.Size()
	w, h, middle := p.X[0]*size[0], p.Y[1]*size[1], p.Apply(vec.Scale(size, 0.5))
	return components.Sprite{
		Image: m.sprites[tile], Size: mgl32.Vec2{mgl32.Abs(w), mgl32.Abs(h)}, FlipX: w < 0, FlipY: h < 0,
		Anchor: mgl32.Vec2{-middle[0] / w, -middle[1] / h},
	}
}

// restyleSprites passes the look of each layer that has changed to its tile objects.
func restyleSprites(w *ecs.World) {
	for e, l := range ecs.Each[Layer](w) {
		s := styleOf(w, e, l)
		if s == l.styled {
			continue
		}
		l.styled = s
		for child := range w.Children(e) {
			if o, ok := ecs.Lookup[Object](w, child); ok {
				o.DrawLayer = s.drawLayer
				restyle(w, child, o.Data(w), &s)
			}
		}
	}
}

func restyle(w *ecs.World, e ecs.Entity, o *tiled.Object, s *style) {
	sprite, ok := ecs.Lookup[components.Sprite](w, e)
	if !ok || o == nil || o.Shape != tiled.TileShape {
		return
	}
	sprite.Hidden, sprite.Tint, sprite.Additive, sprite.Layer = s.hidden || o.Hidden, s.tint.Fade(o.Opacity), s.additive, s.drawLayer
	if s.blend != render.BlendNormal || ecs.Has[components.SpriteBlend](w, e) {
		ecs.Set(w, e, components.SpriteBlend{Mode: s.blend})
	}
	if s.drifts() || ecs.Has[components.ParallaxOrigin](w, e) {
		w.Insert(e, ecs.With(components.Parallax{Factor: s.parallax}), ecs.With(components.ParallaxOrigin{At: s.origin}))
	}
}

var animatedObjects = ecs.NewQuery[struct {
	*Object
	*Animated
	*components.Sprite
}]()

func animateSprites(w *ecs.World) {
	elapsed := peteca.Clock(w).Elapsed
	for _, o := range animatedObjects.Each(w) {
		if m := o.source.Get(w); m != nil && m.Tile(o.Tile) != nil {
			o.Image = m.sprites[m.Tile(o.Tile).At(elapsed)]
		}
	}
}
