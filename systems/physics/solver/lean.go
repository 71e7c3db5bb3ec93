package solver

import (
	"hash/crc32"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// maxLeftOut is the most shapes that a state can leave out, which bounds the
// memory that a few bytes of a file can ask for.
const maxLeftOut = 1 << 22

// AppendLean is AppendBinary less the shapes of static bodies that the caller can
// make again, such as a map's. Known says which those are, by a body's tag.
func (e *Engine) AppendLean(dst []byte, known func(tag uint64) bool) []byte {
	return e.encode(dst, &lean{known: known})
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
// or that many free ids. The zero value leaves nothing out.
type lean struct {
	known   func(tag uint64) bool
	shapes  func(tag uint64) []engine.Shape
	changed []uint64
	leftOut int
	scratch rigid.Codec
}

type run struct {
	length, body, first int32 // first is an index among the body's shapes
	sum                 uint32
}

func (r *run) code(c *rigid.Codec, s *state) {
	if rigid.Code32(c, &r.length); r.length != 0 {
		c.ID(&r.body, len(s.bodies.All))
		rigid.Code32(c, &r.first)
		rigid.Code32(c, &r.sum)
	}
}

func (r *run) takes(s *shape) bool {
	return s.body == r.body && (s.body == 0 || s.index == r.first+r.length && !s.refitted && s.fat == restingBox(s))
}

func (l *lean) add(sum uint32, s *state, shape *shape) uint32 {
	l.scratch.Data = l.scratch.Data[:0]
	s.codeShape(&l.scratch, shape)
	return crc32.Update(sum, crc32.IEEETable, l.scratch.Data)
}

// restingBox is the fat box of a static shape that has not moved since it was made.
func restingBox(s *shape) geom.Box { return s.hull.Bounds().Grow(speculation / 2) }

func (l *lean) writeShapes(c *rigid.Codec, s *state) {
	all := s.shapes.All
	count := int32(len(all))
	rigid.Code32(c, &count)
	for i := 0; i < len(all); {
		r := run{body: all[i].body, first: all[i].index}
		if b := &s.bodies.All[r.body]; l.known != nil && (r.body == 0 || b.status == static && l.known(b.tag)) {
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

func (l *lean) readShapes(c *rigid.Codec, s *state) {
	var count int32
	rigid.Code32(c, &count)
	for len(s.shapes.All) < int(count) && c.Err == nil {
		var r run
		if r.code(c, s); r.length == 0 {
			s.shapes.All = append(s.shapes.All, shape{})
			s.codeShape(c, &s.shapes.All[len(s.shapes.All)-1])
			continue
		}
		l.leftOut += int(r.length)
		c.Want(r.length > 0 && r.first >= 0 && r.first <= engine.MaxShapes && l.leftOut <= maxLeftOut &&
			(r.body == 0 || s.bodies.All[r.body].status == static), "it leaves out shapes that make no sense")
		c.Want(l.shapes != nil, "it leaves out shapes, which only a saved world has")
		switch {
		case c.Err != nil:
		case r.body == 0:
			s.shapes.All = append(s.shapes.All, make([]shape, r.length)...)
		default:
			l.makeAgain(s, r)
		}
	}
}

func (l *lean) makeAgain(s *state, r run) {
	b := &s.bodies.All[r.body]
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
		s.shapes.All = append(s.shapes.All, made)
	}
	if sum != r.sum {
		l.changed = append(l.changed, b.tag)
	}
}
