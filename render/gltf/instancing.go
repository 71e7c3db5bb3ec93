package gltf

import (
	"fmt"
	"slices"
)

// addCopies moves the mesh of a node that has GPU instances to a new child for each.
func (r *reader) addCopies(index int, total *shown) error {
	original := r.model.Nodes[index]
	if original.Mesh == None || original.Skin != None { // joints place a skin, so its copies would coincide
		return nil
	}
	count, columns, err := r.readInstances(r.doc.Nodes[index].Extensions.Instancing.Attributes)
	if err != nil || count == 0 {
		return err
	}
	for i := range count {
		var parts [3][]float32
		for k, column := range columns {
			width := len(column) / count
			parts[k] = column[i*width:][:width]
		}
		instance := Node{Parent: None, Mesh: original.Mesh, Skin: None, Light: None, Weights: slices.Clone(original.Weights)}
		if err := instance.place(&nodeJSON{Translation: parts[0], Rotation: parts[1], Scale: parts[2]}); err != nil {
			return in("instances", i, err)
		}
		if i > 0 { // the original was counted
			if err := total.add(&r.model.Meshes[original.Mesh]); err != nil {
				return err
			}
		}
		r.copies[index] = append(r.copies[index], len(r.model.Nodes))
		r.model.Nodes = append(r.model.Nodes, instance)
	}
	original.Mesh, original.Weights, original.Children = None, nil, append(original.Children, r.copies[index]...)
	r.model.Nodes[index] = original
	return nil
}

// readInstances returns the numbers of the translations, rotations and scales. Any may be absent.
func (r *reader) readInstances(attributes map[string]*integer) (count int, columns [3][]float32, err error) {
	for k, name := range [...]string{"TRANSLATION", "ROTATION", "SCALE"} {
		if attributes[name] == nil {
			continue
		}
		a, err := r.accessor(attributes[name], [...]string{"VEC3", "VEC4", "VEC3"}[k])
		switch {
		case err != nil:
		case count != 0 && a.count != count:
			err = fmt.Errorf("it has %d elements, and the attribute before it has %d", a.count, count)
		case a.count > maxNodes-len(r.model.Nodes):
			err = fmt.Errorf("its %d instances put the model over the limit of %d nodes", a.count, maxNodes)
		default:
			count = a.count
			columns[k], err = a.floats()
		}
		if err != nil {
			return 0, columns, fmt.Errorf("%s: %w", name, err)
		}
	}
	return count, columns, nil
}

// spread returns a channel once for each node that it moves: the morph weights
// of a node with instances belong to those.
func (r *reader) spread(c Channel) ([]Channel, error) {
	copies := r.copies[c.Node]
	if c.Property != Weights || len(copies) == 0 {
		return []Channel{c}, nil
	}
	if r.spreadKeys += int64(len(copies)) * int64(len(c.Values)+structBytes/keyBytes); r.spreadKeys > maxDecodedBytes/keyBytes {
		return nil, fmt.Errorf("the keys of its %d instances are over the limit of %d MiB", len(copies), maxDecodedBytes>>20)
	}
	channels := make([]Channel, len(copies))
	for i, node := range copies {
		channels[i] = c
		channels[i].Node = node
	}
	return channels, nil
}
