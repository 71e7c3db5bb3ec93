package tilemap

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/physics"
)

// savedMaps is the resource, in a saved world alone, that stands for all that the
// maps' files can give again: their tiles, and the shapes of their bodies.
type savedMaps struct {
	Maps   []savedMap
	Layers []savedLayer
}

func (*savedMaps) Describe() ecs.Description { return ecs.About[savedMaps]{Name: "tilemap.savedMaps"} }

// savedMap is enough of a map's file to follow what its author changes later.
type savedMap struct {
	Map        ecs.Asset[Map]
	Path       string // empty in what is guessed of a version 1 world
	Layers     []layerName
	Tilesets   []savedTileset
	LastObject int    // the highest ID, as Tiled gives none twice
	Sprites    int    // how many images its objects have
	Objects    uint32 // a checksum of their IDs and tiles
}

type layerName struct {
	ID   int
	Name string
}

type savedTileset struct {
	Name     string
	FirstGID tiled.GID
}

type savedLayer struct {
	Entity    ecs.Entity
	Edits     []savedEdit
	Colliders uint32 // a checksum of the shapes that its tiles give
}

// savedEdit is the cells of a chunk that differ from the file's.
type savedEdit struct {
	Chunk point
	Cells []uint8 // indexes
	Tiles []tiled.GID
}

func describe(handle ecs.Asset[Map], m *Map) savedMap {
	s := savedMap{Map: handle, Path: m.name, Sprites: len(m.sprites)}
	var objects []byte
	for _, l := range m.layers {
		s.Layers = append(s.Layers, layerName{l.ID, l.Name})
		for _, o := range l.Objects {
			s.LastObject = max(s.LastObject, o.ID)
			objects = binary.AppendUvarint(binary.AppendUvarint(objects, uint64(o.ID)), uint64(o.GID))
		}
		objects = append(objects, 0xFF)
	}
	for _, set := range m.Tilesets {
		s.Tilesets = append(s.Tilesets, savedTileset{set.Name, set.FirstGID})
	}
	s.Objects = crc32.ChecksumIEEE(objects)
	return s
}

// saveMaps takes out of a file whatever is still as the maps have it.
func saveMaps(game *ecs.World, f *ecs.File) error {
	w, saved := f.World, ecs.Resource[savedMaps](f.World)
	for e, l := range ecs.Each[Layer](w) {
		m := l.source.Get(game)
		data := m.layer(l.index)
		if data == nil {
			continue
		}
		if !slices.ContainsFunc(saved.Maps, func(s savedMap) bool { return s.Map == l.source }) {
			saved.Maps = append(saved.Maps, describe(l.source, m))
		}
		sum := eachCollider(w, e, l, m, leaveOut)
		saved.Layers, l.edits = append(saved.Layers, savedLayer{e, editsOf(l, data), sum}), nil
	}
	eachObjectBody(game, w, leaveOut)
	return nil
}

func leaveOut(b *physics.Body, shapes []physics.Shape) {
	if slices.Equal(b.Shapes, shapes) {
		b.Shapes = nil
	}
}

func putBack(b *physics.Body, shapes []physics.Shape) {
	if b.Shapes == nil {
		b.Shapes = shapes
	}
}

func editsOf(l *Layer, data *tiled.Layer) (edits []savedEdit) {
	for i := range l.edits {
		edit, original := savedEdit{Chunk: l.edits[i].at}, chunkOf(data, l.edits[i].at)
		for cell, gid := range l.edits[i].cells {
			if gid != original[cell] {
				edit.Cells, edit.Tiles = append(edit.Cells, uint8(cell)), append(edit.Tiles, gid)
			}
		}
		edits = append(edits, edit)
	}
	return edits
}

// chunkOf returns a copy of a chunk as the file has it.
func chunkOf(data *tiled.Layer, at point) (cells tiled.Chunk) {
	if original := data.Chunks[at.wide()]; original != nil {
		cells = *original
	}
	return cells
}

// tiledRegions returns the regions in which a layer has tiles now, in order.
func tiledRegions(l *Layer, data *tiled.Layer) []point {
	regions := regionsOf(data)
	for i := range l.edits {
		regions = append(regions, regionOf(l.edits[i].at.wide()))
	}
	slices.SortFunc(regions, point.compare)
	return slices.Compact(regions)
}

// eachCollider pairs each of a layer's colliders with the shapes that its tiles
// give, and returns a checksum of all those shapes.
func eachCollider(w *ecs.World, e ecs.Entity, l *Layer, m *Map, do func(*physics.Body, []physics.Shape)) (sum uint32) {
	if !l.collides {
		return 0
	}
	bodies := map[point][]*physics.Body{}
	for child := range w.Children(e) {
		if c, ok := ecs.Lookup[Collider](w, child); ok && ecs.Has[physics.Body](w, child) {
			bodies[c.region] = append(bodies[c.region], ecs.Get[physics.Body](w, child))
		}
	}
	maker := newBodyMaker(m)
	for _, region := range tiledRegions(l, m.layers[l.index]) {
		for i, shapes := range maker.regionShapes(l, region) {
			if sum = checksum(sum, region, shapes); i < len(bodies[region]) {
				do(bodies[region][i], shapes)
			}
		}
	}
	return sum
}

func checksum(sum uint32, region point, shapes []physics.Shape) uint32 {
	data := binary.AppendVarint(binary.AppendVarint(nil, int64(region.x)), int64(region.y))
	add := func(numbers ...float32) {
		for _, x := range numbers {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(x))
		}
	}
	for i := range shapes {
		s := &shapes[i]
		for _, p := range s.Points[:s.Count] {
			add(p[0], p[1])
		}
		if add(s.Radius, s.Friction, s.Bounce, s.OneWay[1]); s.Sensor {
			add(1)
		}
	}
	return crc32.Update(sum, crc32.IEEETable, data)
}

var objectBodies = ecs.NewQuery[struct {
	*Object
	*physics.Body
}]()

// eachObjectBody pairs the body of each of w's objects with the shapes that its map gives.
func eachObjectBody(game, w *ecs.World, do func(*physics.Body, []physics.Shape)) {
	makers := map[*Map]*bodyMaker{}
	for _, o := range objectBodies.Each(w) {
		if data := o.Data(game); data != nil {
			m := o.source.Get(game)
			if makers[m] == nil {
				makers[m] = newBodyMaker(m)
			}
			do(o.Body, makers[m].objectBody(m.layers[o.layer], data).Shapes)
		}
	}
}
