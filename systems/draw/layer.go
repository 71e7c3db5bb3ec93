package draw

import (
	"cmp"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/render"
)

// painter is a game's own drawing, under one layer of sprites.
type painter struct {
	layer  int8
	mask   components.Mask
	system peteca.DrawSystem
}

// A layer gathers its sprites' quads as they are met. Sprites are ordered by
// putting each in its layer, so that they need sorting only where they differ in Z or
// are met out of rank.
type layer struct {
	quads []render.Quad
	ranks []uint32 // of the quads, and as long as their capacity
	runs  []run

	// The last run's texture and depth are kept here too, where the hot loop is.
	texture *render.Image
	z       float32
}

// A run is neighbouring quads of a layer that are drawn alike.
type run struct {
	first, end int
	texture    *render.Image
	z          float32
	finish
}

// finish is what a sprite asks of its batch, besides a texture. It is zero for most.
type finish struct {
	shader *render.Shader
	params [4]float32
	mode   render.BlendMode
}

func (f *finish) special() bool { return f.shader != nil || f.mode != render.BlendNormal }

// startRun begins a run with the next quad.
func (l *layer) startRun(r run) {
	r.first = len(l.quads)
	l.runs, l.texture, l.z = append(l.runs, r), r.texture, r.z
	if r.special() {
		l.texture = nil // the next sprite may have other parameters, or none
	}
}

func (l *layer) add(q render.Quad, rank uint32) {
	l.quads = append(l.quads, q)
	if len(l.ranks) < cap(l.quads) {
		l.ranks = append(l.ranks, make([]uint32, cap(l.quads)-len(l.ranks))...)
	}
	l.ranks[len(l.quads)-1] = rank
}

// flush draws the layer and empties it.
func (l *layer) flush(c *render.Canvas, by *ranker) {
	quads := by.sort(l)
	end := len(quads)
	for i := len(l.runs) - 1; i >= 0; i-- {
		l.runs[i].end, end = end, l.runs[i].first
	}
	slices.SortFunc(l.runs, func(a, b run) int { return cmp.Or(cmp.Compare(a.z, b.z), a.first-b.first) })
	for i := range l.runs {
		r := &l.runs[i]
		c.Shade(r.shader, r.params)
		c.Blend(r.mode)
		c.AddQuads(r.texture, quads[r.first:r.end])
	}
	c.Shade(nil, [4]float32{})
	c.Blend(render.BlendNormal)
	clear(l.runs)
	*l = layer{quads: l.quads[:0], ranks: l.ranks, runs: l.runs[:0]}
}
