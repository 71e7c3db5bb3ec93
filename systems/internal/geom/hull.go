package geom

import "math"

// MaxCorners is the most corners that a hull can have.
const MaxCorners = 8

// Corner is a point of a hull, with the outward normal of the edge that runs
// from it to the next.
type Corner struct{ P, N Vec }

// Hull is every point within Radius of a convex core. A core of one corner
// makes a circle, of two a segment or a capsule, and of more a polygon, whose
// corners go round from X towards Y.
type Hull struct {
	Corners []Corner
	Radius  float32
}

// SetNormals works out each corner's normal from the points.
func SetNormals(corners []Corner) {
	for i := range corners {
		along, _ := corners[after(i, len(corners))].P.Sub(corners[i].P).Unit()
		corners[i].N = along.Perp().Neg()
	}
}

func after(i, n int) int {
	if i+1 == n {
		return 0
	}
	return i + 1
}

// Place sets the corners to the local ones, turned and then moved.
func (h *Hull) Place(local []Corner, at Vec, rot Rot) {
	corners := h.Corners[:len(local)]
	for i := range local {
		corners[i].P = at.Add(rot.Turn(local[i].P))
		corners[i].N = rot.Turn(local[i].N)
	}
}

// Bounds returns the least box that holds the hull.
func (h *Hull) Bounds() Box {
	// The negated maximum is kept because min compiles to half the work of max.
	low := h.Corners[0].P
	high := low.Neg()
	for _, c := range h.Corners[1:] {
		low = Vec{min(low.X, c.P.X), min(low.Y, c.P.Y)}
		high = Vec{min(high.X, -c.P.X), min(high.Y, -c.P.Y)}
	}
	return Box{low, high.Neg()}.Grow(h.Radius)
}

// Edge returns the ends of the core's edge that starts at corner i.
func (h *Hull) Edge(i int) (from, to Vec) {
	return h.Corners[i].P, h.Corners[after(i, len(h.Corners))].P
}

// Facing returns the edge whose normal is nearest to a direction.
func (h *Hull) Facing(direction Vec) int {
	edge, best := 0, float32(-math.MaxFloat32)
	for i, c := range h.Corners {
		if d := c.N.Dot(direction); d > best {
			edge, best = i, d
		}
	}
	return edge
}

// Beyond returns how far the hull reaches past a point, along a unit direction.
func (h *Hull) Beyond(point, direction Vec) float32 {
	return h.Radius - lowest(h.Corners, point, direction.Neg())
}

// lowest returns the least height of the corners above a line.
func lowest(corners []Corner, on, normal Vec) float32 {
	height := float32(math.MaxFloat32)
	for i := range corners {
		height = min(height, corners[i].P.Sub(on).Dot(normal))
	}
	return height
}

// Middle returns the mean of the corners.
func (h *Hull) Middle() Vec {
	var sum Vec
	for _, c := range h.Corners {
		sum = sum.Add(c.P)
	}
	return sum.Scale(1 / float32(len(h.Corners)))
}

// Inradius returns the distance from the middle to the nearest surface.
func (h *Hull) Inradius() float32 {
	if len(h.Corners) < 3 {
		return h.Radius
	}
	_, distance := h.Nearest(h.Middle())
	return Abs(distance)
}

// Nearest returns the outward normal of the surface nearest to a point, and
// the point's distance from it, which is negative inside.
func (h *Hull) Nearest(point Vec) (normal Vec, distance float32) {
	if len(h.Corners) == 1 {
		normal, distance = point.Sub(h.Corners[0].P).Unit()
		return normal, distance - h.Radius
	}
	edge, height := 0, float32(-math.MaxFloat32)
	for i, c := range h.Corners {
		if d := point.Sub(c.P).Dot(c.N); d > height {
			edge, height = i, d
		}
	}
	normal, distance = h.Corners[edge].N, height
	if height > 0 || len(h.Corners) == 2 {
		from, to := h.Edge(edge)
		if along := normal.Perp(); point.Sub(from).Dot(along) < 0 {
			normal, distance = point.Sub(from).Unit()
		} else if point.Sub(to).Dot(along) > 0 {
			normal, distance = point.Sub(to).Unit()
		}
	}
	return normal, distance - h.Radius
}
