package navmesh

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/systems/internal/solid"
)

// farthestPiece is how far from the origin a piece may reach. One that goes further, or has a NaN, is left out.
const farthestPiece = 1 << 24

// scenery is the pieces of the colliders that one filter finds.
type scenery struct {
	sceneryKey
	looked int
	meshes []*Mesh

	found, before []found
	bodies        map[uint64]*body // by stamp
	pieces        []*piece
	bounds        box
	stamp         solid.Stamp // the sum of those of the bodies
}

type sceneryKey struct {
	ignore solid.Layers
	plane  components.Plane
	// tall scenery is that of the 3D colliders, and of any 2D ones on the ground.
	tall bool
}

type found struct {
	solid.Collider
	flat bool
}

type body struct {
	pieces []piece
	box    box
	// area is how much of the ground its sloping triangles cover, and sides how long its triangles that are not level are.
	area, sides float64
	seen        int
}

// look compares the colliders with those that it has, by their stamps, and tells its meshes what has changed.
func (s *scenery) look(a *Atlas) {
	filter := solid.Filter{Ignore: s.ignore, Scenery: true}
	s.looked, s.before, s.found = a.looks, s.found, s.before[:0]
	if a.flat != nil {
		for c := range a.flat.Colliders(filter) {
			s.note(a, found{c, true})
		}
	}
	if s.tall {
		for c := range a.space.Colliders(filter) {
			s.note(a, found{c, false})
		}
	}
	if slices.Equal(s.found, s.before) {
		return
	}
	var changes []box
	s.pieces, s.bounds, s.stamp = s.pieces[:0], box{}, 0
	for _, c := range s.found {
		s.stamp += solid.Stamp(c.Stamp)
		b := s.bodies[c.Stamp]
		if b == nil {
			b = s.read(a, c, filter)
			s.bodies[c.Stamp], changes = b, append(changes, b.box)
		}
		if b.seen != a.looks && len(b.pieces) > 0 {
			s.bounds = s.bounds.with(b.box.low).with(b.box.high)
			for i := range b.pieces {
				s.pieces = append(s.pieces, &b.pieces[i])
			}
		}
		b.seen = a.looks
	}
	for stamp, b := range s.bodies { // the order of changes has no effect
		if b.seen != a.looks {
			changes = append(changes, b.box)
			delete(s.bodies, stamp)
		}
	}
	for _, m := range s.meshes {
		m.changed(changes)
	}
}

func (s *scenery) note(a *Atlas, c found) {
	if a.Exempt == nil || !a.Exempt(c.Collider) {
		s.found = append(s.found, c)
	}
}

func (s *scenery) read(a *Atlas, c found, filter solid.Filter) *body {
	b := &body{box: nowhere}
	if c.flat {
		for _, p := range a.flat.AppendPieces(nil, c.Entity, filter) {
			b.addFlat(&p, s.tall)
		}
	} else {
		for surface := range a.space.Surfaces(c.Entity, filter) {
			b.addSurface(surface)
		}
	}
	for i := range b.pieces {
		b.pieces[i].stamp, b.pieces[i].index = c.Stamp, i
	}
	return b
}

func (b *body) add(p piece) {
	if world := (box{point{-farthestPiece, -farthestPiece}, point{farthestPiece, farthestPiece}}); world.holds(p.box.low) && world.holds(p.box.high) {
		b.pieces, b.box = append(b.pieces, p), b.box.with(p.box.low).with(p.box.high)
		b.measure(p.triangles)
	}
}

func (b *body) addFlat(from *solid.Piece, tall bool) {
	if from.OneWay != (mgl32.Vec2{}) || from.Count == 0 {
		return
	}
	var corners []point
	for _, p := range from.Points[:from.Count] {
		corners = append(corners, pointOf(p))
	}
	p := flatPiece(corners, float64(max(from.Radius, 0)))
	if !tall {
		b.add(p)
	} else if len(p.corners) > 0 {
		b.addSurface(prism(newFlatMaker(0).outline(&p, false)))
	}
}

// flatPiece has no corners, and is nowhere, if a point is NaN.
func flatPiece(points []point, radius float64) piece {
	p := piece{box: nowhere, radius: radius}
	for _, corner := range points {
		p.box = p.box.with(corner)
	}
	if p.box = p.box.grown(radius); p.box.meets(&p.box) {
		p.corners = hull(points)
	}
	return p
}

// prism stands an outline up as a wall that nothing gets over or under.
func prism(loop []point) solid.Surface {
	const tall = 1 << 16
	at := func(p point, y float32) mgl32.Vec3 { return mgl32.Vec3{float32(p.x), y, float32(p.y)} }
	s := solid.Surface{Convex: true}
	for i, a := range loop {
		b := loop[(i+1)%len(loop)]
		s.Triangles = append(s.Triangles,
			[3]mgl32.Vec3{at(a, -tall), at(a, tall), at(b, tall)}, [3]mgl32.Vec3{at(a, -tall), at(b, tall), at(b, -tall)},
			[3]mgl32.Vec3{at(loop[0], tall), at(b, tall), at(a, tall)}, [3]mgl32.Vec3{at(loop[0], -tall), at(a, -tall), at(b, -tall)})
	}
	return s
}

func (b *body) addSurface(s solid.Surface) {
	each := 1
	if s.Convex {
		each = max(len(s.Triangles), 1)
	}
	for triangles := range slices.Chunk(slices.Clone(s.Triangles), each) {
		p := piece{box: nowhere, triangles: triangles}
		for i := range triangles {
			for _, corner := range triangles[i] {
				p.box = p.box.with(ground(corner))
			}
		}
		b.add(p)
	}
}

func (b *body) measure(triangles [][3]mgl32.Vec3) {
	for i := range triangles {
		if t := &triangles[i]; !level(t) {
			p, q, r := ground(t[0]), ground(t[1]), ground(t[2])
			b.area += float64(max(q.sub(p).cross(r.sub(p)), r.sub(p).cross(q.sub(p))) / 2)
			b.sides += max(p.distance(q), q.distance(r), r.distance(p))
		}
	}
}

func ground(v mgl32.Vec3) point { return point{float64(v[0]), float64(v[2])} }

// hull returns the corners of the convex hull of some points, turning left, by Andrew's monotone chain.
func hull(points []point) (corners []point) {
	slices.SortFunc(points, func(a, b point) int {
		if a == b {
			return 0
		} else if a.x < b.x || a.x == b.x && a.y < b.y {
			return -1
		}
		return 1
	})
	if points = slices.Compact(points); len(points) < 3 {
		return points
	}
	for range 2 {
		start := len(corners)
		for _, p := range points {
			for n := len(corners); n >= start+2 && corners[n-1].sub(corners[n-2]).cross(p.sub(corners[n-1])) <= 0; n-- {
				corners = corners[:n-1]
			}
			corners = append(corners, p)
		}
		corners = corners[:len(corners)-1]
		slices.Reverse(points)
	}
	return corners
}
