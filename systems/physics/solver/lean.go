package solver

import (
	"hash/crc32"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// maxLeftOut is the most shapes that a state can leave out, which bounds the
// memory that a few bytes of a file can ask for.
const maxLeftOut = 1 << 22

// AppendLean is AppendBinary less the shapes of static bodies that the caller can
// make again, such as a map's. Known says which those are, by a body's tag.
func (e *Engine) AppendLean(dst []byte, known func(tag uint64) bool) []byte {
	return e.encode(dst, leanVersion, &lean{known: known})
}

// UnmarshalLean reads what AppendLean or AppendBinary wrote, and asks for the
// shapes of each body that has some left out. It returns the tags of those whose
// shapes are not what they were: remove these before the next step.
func (e *Engine) UnmarshalLean(data []byte, shapes func(tag uint64) []engine.Shape) (changed []uint64, err error) {
	l := lean{shapes: shapes}
	err = e.decode(data, &l)
	return l.changed, err
}

// lean codes the table of shapes as runs. A run of length 0 is one shape in full.
// Any other is that many shapes of one body, with a checksum of their full form,
// or that many free ids.
type lean struct {
	known   func(tag uint64) bool
	shapes  func(tag uint64) []engine.Shape
	changed []uint64
	leftOut int
	scratch codec
}

type run struct {
	length, body, first int32 // first is an index among the body's shapes
	sum                 uint32
}

func (r *run) code(c *codec, s *state) {
	if code32(c, &r.length); r.length != 0 {
		c.id(&r.body, len(s.bodies.all))
		code32(c, &r.first)
		code32(c, &r.sum)
	}
}

func (r *run) takes(s *shape) bool {
	return s.body == r.body && (s.body == 0 || s.index == r.first+r.length && !s.refitted && s.fat == restingBox(s))
}

func (l *lean) add(sum uint32, s *state, shape *shape) uint32 {
	l.scratch.data = l.scratch.data[:0]
	s.codeShape(&l.scratch, shape)
	return crc32.Update(sum, crc32.IEEETable, l.scratch.data)
}

// restingBox is the fat box of a static shape that has not moved since it was made.
func restingBox(s *shape) geom.Box { return s.hull.Bounds().Grow(speculation / 2) }

func (l *lean) writeShapes(c *codec, s *state) {
	all := s.shapes.all
	count := int32(len(all))
	code32(c, &count)
	for i := 0; i < len(all); {
		r := run{body: all[i].body, first: all[i].index}
		if b := &s.bodies.all[r.body]; r.body == 0 || b.status == static && l.known(b.tag) {
			for ; i < len(all) && l.leftOut < maxLeftOut && r.takes(&all[i]); i++ {
				r.length, r.sum, l.leftOut = r.length+1, l.add(r.sum, s, &all[i]), l.leftOut+1
			}
		}
		if r.code(c, s); r.length == 0 {
			s.codeShape(c, &all[i])
			i++
		}
	}
}

func (l *lean) readShapes(c *codec, s *state) {
	var count int32
	code32(c, &count)
	for len(s.shapes.all) < int(count) && c.err == nil {
		var r run
		if r.code(c, s); r.length == 0 {
			s.shapes.all = append(s.shapes.all, shape{})
			s.codeShape(c, &s.shapes.all[len(s.shapes.all)-1])
			continue
		}
		l.leftOut += int(r.length)
		c.want(r.length > 0 && r.first >= 0 && r.first <= engine.MaxShapes && l.leftOut <= maxLeftOut &&
			(r.body == 0 || s.bodies.all[r.body].status == static), "it leaves out shapes that make no sense")
		switch {
		case c.err != nil:
		case r.body == 0:
			s.shapes.all = append(s.shapes.all, make([]shape, r.length)...)
		default:
			l.makeAgain(s, r)
		}
	}
}

func (l *lean) makeAgain(s *state, r run) {
	b := &s.bodies.all[r.body]
	b.rot = geom.RotOf(b.angle)
	defs, sum := l.shapes(b.tag), uint32(0)
	for i := r.first; i < r.first+r.length; i++ {
		def := engine.Circle(engine.Slop) // a stand-in for one that is gone
		if int(i) < len(defs) && defs[i].Validate() == nil {
			def = defs[i]
		}
		var made shape
		made.define(&def, make([]geom.Corner, 2*def.Count))
		made.place(b)
		made.body, made.index, made.fat = r.body, i, restingBox(&made)
		sum = l.add(sum, s, &made)
		s.shapes.all = append(s.shapes.all, made)
	}
	if sum != r.sum {
		l.changed = append(l.changed, b.tag)
	}
}
