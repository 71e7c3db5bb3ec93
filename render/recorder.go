package render

import "image"

// A sheet is a pass as it is recorded. Its quads and batches are its own memory.
type sheet struct {
	Pass
	scene    *Scene
	hidesSky bool
	group    bool
}

// A level is the screen, or a view or a group that is open.
type level struct {
	// sheet takes what is drawn. It is another than the first, which has the background
	// and the scene, once a view within the level has drawn to the same target.
	first, sheet *sheet
	// share is the opacity of a group that has no mask, and otherwise 0.
	share float32

	// What the canvas had before.
	outer  state
	bounds image.Rectangle
	saves  int
}

// recorder cuts what a canvas draws into passes. A frame of one pass touches it only in Passes.
type recorder struct {
	levels  []level  // the screen first
	done    []*sheet // in the order that they are drawn
	sheets  []*sheet // reused from frame to frame
	used    int
	scratch scratchPool
	blends  bool // a batch has a BlendMode
	flat    flattener

	// What Passes returns.
	passes      []Pass
	copyQuads   []Quad
	copyBatches []Batch
}

// level returns the innermost level.
func (c *Canvas) level() *level {
	r := &c.recorder
	if len(r.levels) == 0 {
		s := r.newSheet(Pass{Viewport: c.bounds})
		r.levels = append(r.levels, level{first: s, sheet: s})
	}
	return &r.levels[len(r.levels)-1]
}

func (r *recorder) newSheet(p Pass) *sheet {
	if r.used == len(r.sheets) {
		r.sheets = append(r.sheets, new(sheet))
	}
	s := r.sheets[r.used]
	r.used++
	p.Quads, p.Batches = s.Quads[:0], s.Batches[:0]
	*s = sheet{Pass: p}
	return s
}

// park hands the quads that the canvas holds to their sheet, and drawOn takes a sheet's.
func (c *Canvas) park() {
	s := c.level().sheet
	s.Quads, s.Batches = c.quads, c.batches
}

func (c *Canvas) drawOn(s *sheet) { c.quads, c.batches = s.Quads, s.Batches }

// push opens a level.
func (c *Canvas) push(p Pass) *level {
	c.park()
	r := &c.recorder
	s := r.newSheet(p)
	r.levels = append(r.levels, level{first: s, sheet: s, outer: c.state, bounds: c.bounds, saves: len(c.saved)})
	c.drawOn(s)
	return c.level()
}

// pop closes the innermost level, and returns it.
func (c *Canvas) pop() level {
	c.park()
	r := &c.recorder
	l := *c.level()
	r.levels = r.levels[:len(r.levels)-1]
	c.state, c.bounds, c.saved = l.outer, l.bounds, c.saved[:min(l.saves, len(c.saved))]
	c.drawOn(c.level().sheet)
	return l
}

// cut ends the sheets of the open levels that draw to a target, so that what is drawn
// to it next goes over them.
func (c *Canvas) cut(target *Image) {
	c.park()
	r := &c.recorder
	for i := range r.levels {
		l := &r.levels[i]
		if s := l.sheet; s.Target == target && !s.group && (s == l.first || len(s.Batches) > 0) {
			r.done = append(r.done, s)
			l.sheet = r.newSheet(Pass{Target: target, Viewport: s.Viewport, Keep: true})
		}
	}
	c.drawOn(c.level().sheet)
}

// rewind leaves the canvas with the memory of the first sheet.
func (c *Canvas) rewind() {
	r := &c.recorder
	if r.used > 0 {
		c.park()
		for _, s := range r.sheets[:r.used] {
			clear(s.Batches)
			s.Target, s.scene = nil, nil
		}
		c.drawOn(r.sheets[0])
	}
	r.levels, r.done, r.used, r.blends = r.levels[:0], r.done[:0], 0, false
	r.flat.reset()
	r.scratch.nextFrame()
}
