package tilemap

import (
	"fmt"
	"math"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render/tiled"
)

// builder makes the entities of one map.
type builder struct {
	w          *ecs.World
	m          *Map
	root       ecs.Entity
	settings   settings
	drawLayers []int8 // by the index of a layer
	bodies     *bodyMaker
	objects    []spawned
}

type spawned struct {
	entity ecs.Entity
	object *tiled.Object
}

// build replaces the layers under a map's entity, if it and its map have arrived.
func build(w *ecs.World, root ecs.Entity) {
	t, ok := ecs.Lookup[Tilemap](w, root)
	if !ok || t.Map.Get(w) == nil {
		return
	}
	t.built = t.wanted()
	b := newBuilder(w, root, t.built)
	for child := range w.Children(root) {
		if ecs.Has[Layer](w, child) {
			w.Despawn(child)
		}
	}
	b.spawnLayers(root, b.m.Layers)
	b.finish()
}

func newBuilder(w *ecs.World, root ecs.Entity, s settings) *builder {
	m := s.source.Get(w)
	return &builder{w: w, m: m, root: root, settings: s, bodies: newBodyMaker(m), drawLayers: drawLayers(m.layers, s.drawLayer)}
}

// finish hands the game the objects that were spawned.
func (b *builder) finish() {
	w := b.w
	if b.bodies.exhausted() {
		peteca.Fail(w, fmt.Errorf("tilemap: %s: its colliders are over the limit of %d shapes: set NoColliders, or simplify the tiles' shapes", b.m.name, maxShapes))
	}
	restyleSprites(w)
	for _, s := range b.objects {
		for _, h := range ecs.Attached[hooks](w).list {
			if (h.class == "" || h.class == s.object.Class) && w.Alive(s.entity) {
				h.run(w, s.entity, s.object)
			}
		}
	}
}

// drawLayers numbers layers from the top down. Tiles and images are drawn under
// the sprites of their number, so only sprites under something need a new one.
func drawLayers(layers []*tiled.Layer, top int8) []int8 {
	numbers, covered := make([]int8, len(layers)), false
	for i, l := range slices.Backward(layers) {
		if l.Kind == tiled.ObjectLayer && covered && top > math.MinInt8 {
			top--
		}
		numbers[i], covered = top, covered || l.Kind != tiled.GroupLayer
	}
	return numbers
}

func (b *builder) spawnLayers(parent ecs.Entity, layers []*tiled.Layer) {
	for _, l := range layers {
		e := b.spawnLayer(parent, l)
		for i := range l.Objects {
			b.spawnObject(e, l, i)
		}
		b.spawnLayers(e, l.Layers)
	}
}

// spawnLayer leaves out its objects, and the members of a group.
func (b *builder) spawnLayer(parent ecs.Entity, l *tiled.Layer) ecs.Entity {
	index := b.m.indexes[l]
	layer := Layer{
		Name: l.Name, Hidden: l.Hidden, Tint: l.Tint, Parallax: l.Parallax, Additive: l.Additive, Blend: l.Blend,
		DrawLayer: b.drawLayers[index], source: b.settings.source, root: b.root, index: index, collides: !b.settings.noColliders,
	}
	e := b.w.SpawnChild(parent, ecs.With(components.At2D(l.Offset.Elem())), ecs.With(layer))
	if layer.collides {
		for _, region := range regionsOf(l) {
			b.bodies.spawnRegion(b.w, e, &layer, region)
		}
	}
	return e
}

func (b *builder) spawnObject(parent ecs.Entity, l *tiled.Layer, index int) {
	o, layer := l.Objects[index], b.m.indexes[l]
	depth := float32(index)
	if l.TopDown {
		depth = o.Position[1]
	}
	parts := []ecs.Value{
		ecs.With(components.At(o.Position[0], o.Position[1], depth).WithAngle(o.Rotation)),
		ecs.With(Object{ID: int32(o.ID), Name: o.Name, Class: o.Class, DrawLayer: b.drawLayers[layer], source: b.settings.source, layer: layer, index: int32(index)}),
	}
	if tile := b.m.Tile(o.GID); tile != nil {
		parts = append(parts, ecs.With(b.m.spriteOf(o, tile)))
		if len(tile.Frames) > 0 {
			parts = append(parts, ecs.With(Animated{Tile: o.GID}))
		}
	}
	if o.Text != nil {
		parts = append(parts, ecs.With(Label{Text: o.Text.Text}))
	}
	if !b.settings.noColliders {
		if body := b.bodies.objectBody(l, o); len(body.Shapes) > 0 {
			parts = append(parts, ecs.With(body))
		}
	}
	b.objects = append(b.objects, spawned{b.w.SpawnChild(parent, parts...), o})
}
