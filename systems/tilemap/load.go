package tilemap

import (
	"errors"
	"fmt"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/physics"
)

// loadMaps puts back what saveMaps took out, from the maps as they are today.
func loadMaps(game *ecs.World, f *ecs.File) error {
	w, saved := f.World, *ecs.Resource[savedMaps](f.World)
	*ecs.Resource[savedMaps](w) = savedMaps{}
	revisions, err := revisionsOf(game, w, saved.Maps)
	if err != nil {
		return fmt.Errorf("tilemap: %w", err)
	}
	for _, r := range revisions {
		if err := r.apply(w, saved.Layers); err != nil {
			return fmt.Errorf("tilemap: %s has changed since the save: %w", r.m.name, err)
		}
	}
	eachObjectBody(game, w, putBack)
	for e, o := range objectBodies.Each(w) {
		if o.Shapes == nil { // its author has made it not collide
			f.Then(func() { ecs.Remove[physics.Body](game, e) })
		}
	}
	f.Then(func() { ecs.Attached[hooks](game).arriving = revisions })
	return nil
}

// revisionsOf returns a revision for each map that has layers in w.
func revisionsOf(game, w *ecs.World, saved []savedMap) (revisions []*revision, err error) {
	for _, l := range ecs.Each[Layer](w) {
		if slices.ContainsFunc(revisions, func(r *revision) bool { return r.was.Map == l.source }) {
			continue
		}
		m, i := l.source.Get(game), slices.IndexFunc(saved, func(s savedMap) bool { return s.Map == l.source })
		switch {
		case m == nil && i >= 0:
			return nil, fmt.Errorf("the map %s is not loaded: load it first", saved[i].Path)
		case m == nil:
			return nil, fmt.Errorf("the map that has the layer %q is not loaded: load it first", l.Name)
		case i >= 0:
			revisions = append(revisions, newRevision(saved[i], m))
		default:
			was, err := guess(w, l.source, m)
			if err != nil {
				return nil, err
			}
			revisions = append(revisions, newRevision(was, m))
		}
	}
	return revisions, nil
}

// guess describes a map as it was from the layers of a version 1 world, which has
// no more than their names. The game may have changed a name, or removed a layer.
func guess(w *ecs.World, handle ecs.Asset[Map], m *Map) (savedMap, error) {
	const maxLayers = 1 << 16
	was, moved := describe(handle, m), false
	var names []layerName
	for _, l := range ecs.Each[Layer](w) {
		if l.source != handle {
			continue
		}
		if l.index < 0 || l.index >= maxLayers {
			return was, errors.New("the file is damaged: a layer is out of range")
		}
		names = append(names, make([]layerName, max(int(l.index)+1-len(names), 0))...)
		names[l.index].Name = l.Name
		data := m.layer(l.index)
		moved = moved || data == nil || data.Name != l.Name && slices.ContainsFunc(was.Layers, func(n layerName) bool { return n.Name == l.Name })
	}
	if moved {
		was.Layers, was.Objects, was.Path = names, ^was.Objects, ""
	}
	return was, nil
}

// restoreLayer gives a layer its edits and its colliders' shapes.
func (r *revision) restoreLayer(w *ecs.World, saved savedLayer, l *Layer) error {
	data := r.m.layers[l.index]
	for _, edit := range saved.Edits {
		i, twice := l.findEdit(edit.Chunk.wide())
		if twice || len(edit.Cells) != len(edit.Tiles) {
			return errors.New("the file is damaged: a layer's edits do not match")
		}
		chunk := editedChunk{edit.Chunk, chunkOf(data, edit.Chunk)}
		for n, cell := range edit.Cells {
			var err error
			if chunk.cells[cell], err = r.renumber(edit.Tiles[n]); err != nil {
				return err
			}
		}
		l.edits = slices.Insert(l.edits, i, chunk)
	}
	if eachCollider(w, saved.Entity, l, r.m, putBack) != saved.Colliders {
		markAllStale(w, saved.Entity, l, data)
	}
	return nil
}

// markAllStale has all of a layer's colliders made again, as its tiles have changed.
func markAllStale(w *ecs.World, e ecs.Entity, l *Layer, data *tiled.Layer) {
	l.stale = tiledRegions(l, data)
	for child := range w.Children(e) {
		if c, ok := ecs.Lookup[Collider](w, child); ok && !slices.Contains(l.stale, c.region) {
			l.stale = append(l.stale, c.region)
		}
	}
}

// catchUp brings a world that has just been loaded into line with its maps.
func catchUp(w *ecs.World) {
	h := ecs.Attached[hooks](w)
	revisions := h.arriving
	h.arriving = nil
	for _, r := range revisions {
		r.arrive(w)
	}
	renewColliders(w)
}
