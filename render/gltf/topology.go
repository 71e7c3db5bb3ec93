package gltf

import (
	"errors"
	"fmt"

	"github.com/peteca-engine/peteca/render"
)

// The primitive modes.
const (
	modePoints = iota
	modeLines
	modeLineLoop
	modeLineStrip
	modeTriangles
	modeTriangleStrip
	modeTriangleFan
)

// readIndices returns a primitive's indices as a plain list of points, lines or triangles.
func (r *reader) readIndices(p *primitiveJSON, vertices int) ([]uint32, render.Primitive, error) {
	indices, err := r.givenIndices(p, vertices)
	if err != nil {
		return nil, 0, fmt.Errorf("indices: %w", err)
	}
	mode := integer(modeTriangles)
	if p.Mode != nil {
		mode = *p.Mode
	}
	switch n := len(indices); mode {
	case modePoints:
		return indices, render.Points, nil
	case modeLines:
		return indices[:n-n%2], render.Lines, nil
	case modeLineLoop, modeLineStrip:
		return unrollLines(indices, mode == modeLineLoop), render.Lines, nil
	case modeTriangles:
		return indices[:n-n%3], render.Triangles, nil
	case modeTriangleStrip, modeTriangleFan:
		return unrollTriangles(indices, mode == modeTriangleFan), render.Triangles, nil
	}
	return nil, 0, fmt.Errorf("there is no mode %v", mode)
}

func (r *reader) givenIndices(p *primitiveJSON, vertices int) ([]uint32, error) {
	if p.Indices == nil {
		return sequence(vertices), nil
	}
	a, err := r.accessor(p.Indices, "SCALAR")
	if err != nil {
		return nil, err
	}
	if !a.unsigned() {
		return nil, in("accessors", a.index, errors.New("its numbers must be unsigned integers"))
	}
	indices := make([]uint32, a.count)
	for i := range indices {
		if indices[i] = a.whole(i, 0); indices[i] >= uint32(vertices) {
			return nil, in("accessors", a.index, fmt.Errorf("element %d is %d, which is out of range: there are %d vertices", i, indices[i], vertices))
		}
	}
	return indices, nil
}

func sequence(n int) []uint32 {
	indices := make([]uint32, n)
	for i := range indices {
		indices[i] = uint32(i)
	}
	return indices
}

func unrollLines(strip []uint32, closed bool) []uint32 {
	lines := make([]uint32, 0, 2*len(strip))
	for i := 1; i < len(strip); i++ {
		lines = append(lines, strip[i-1], strip[i])
	}
	if closed && len(strip) > 2 {
		lines = append(lines, strip[len(strip)-1], strip[0])
	}
	return lines
}

func unrollTriangles(strip []uint32, fan bool) []uint32 {
	triangles := make([]uint32, 0, 3*len(strip))
	for i := 0; i+2 < len(strip); i++ {
		if fan {
			triangles = append(triangles, strip[i+1], strip[i+2], strip[0])
		} else { // every other triangle of a strip is wound backwards
			triangles = append(triangles, strip[i], strip[i+1+i%2], strip[i+2-i%2])
		}
	}
	return triangles
}

// pickVertices returns which of the file's vertices each of the mesh's is, and
// renumbers the indices to match. For flat shading no corner shares a vertex.
func pickVertices(indices []uint32, vertices int, flat bool) (picks, renumbered []uint32) {
	switch {
	case flat:
		return indices, sequence(len(indices))
	case vertices <= len(indices):
		return sequence(vertices), indices
	}
	// Some exporters give every primitive the vertices of the whole model.
	places := map[uint32]uint32{}
	for i, index := range indices {
		place, seen := places[index]
		if !seen {
			place = uint32(len(picks))
			places[index], picks = place, append(picks, index)
		}
		indices[i] = place
	}
	return picks, indices
}
