package physics3d

import (
	"errors"
	"fmt"
	"hash/maphash"
	"maps"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
)

// meshCache keeps what has been made of meshes, heights and points, so that any number
// of bodies, at any scales, share it. What has not been asked for recently goes.
type meshCache struct {
	made map[source]*cooked
	// recent spares most bodies the map, as each of them is looked up in every tick.
	recent [recentMeshes]*cooked
	steps  int
}

// recentMeshes is a prime, as counts of indices are multiples of three.
const recentMeshes = 61

// pointsSeed differs from run to run, so a hash of points only finds a hull in the cache.
var pointsSeed = maphash.MakeSeed()

// source is what a mesh is made from.
type source struct {
	mesh    *render.Mesh
	heights *Heights
	version uint64 // of the mesh, or a hash of a hull's points
	form    Form
}

type cooked struct {
	from source
	mesh *solver.Mesh
	box  render.Bounds // in place of a mesh, for a boxed shape
	id   uint64        // a hash of the content
	err  error
	used bool
}

var (
	notLoaded = &cooked{err: errAbsent}
	notShown  = &cooked{err: errors.New("it is made from what its entity shows, which has no Model or model.Instance")}
	notAForm  = &cooked{err: errors.New("its Form is not one of the package's")}
)

// of returns what a shape of an entity is made into. One that is filled needs an inside.
func (c *meshCache) of(w *ecs.World, e ecs.Entity, p *Shape, filled bool) *cooked {
	from := source{form: p.Form}
	switch p.Form {
	case HullForm:
		from.version = maphash.Bytes(pointsSeed, bulk.Bytes(p.Points))
	case HeightFieldForm:
		if from.heights = p.Heights.Get(w); from.heights == nil {
			return notLoaded
		}
	case TrianglesForm, ConvexForm, BoxedForm:
		look := solid.Look{Exists: true, Mesh: p.Mesh.Get(w)}
		if p.Mesh == 0 {
			look = solid.Shown(w, e)
		}
		if from.mesh = look.Mesh; !look.Exists {
			return notShown
		} else if from.mesh == nil {
			return notLoaded
		}
		if from.version = from.mesh.Version(); p.Form == TrianglesForm && (filled || p.Sensor) {
			from.form = ConvexForm
		}
	default:
		return notAForm
	}
	return c.lookUp(from, p.Points)
}

func (c *meshCache) lookUp(from source, points []mgl32.Vec3) *cooked {
	slot := from.version
	if from.mesh != nil {
		slot += uint64(len(from.mesh.Indices) + 5*len(from.mesh.Vertices))
	}
	made := &c.recent[slot%recentMeshes]
	if *made == nil || (*made).from != from {
		if *made = c.made[from]; *made == nil {
			*made = cook(from, points)
			c.made[from] = *made
		}
	}
	(*made).used = true
	return *made
}

func (c *meshCache) age() {
	if c.steps++; c.steps%peteca.TickRate == 0 {
		clear(c.recent[:])
		maps.DeleteFunc(c.made, func(_ source, made *cooked) bool {
			unused := !made.used
			made.used = false
			return unused
		})
	}
}

func cook(from source, points []mgl32.Vec3) *cooked {
	made := cooked{from: from}
	var stamp solid.Stamp
	switch h := from.heights; {
	case h != nil && (h.Columns < 2 || len(h.Values)%h.Columns != 0):
		made.err = fmt.Errorf("its %d heights do not make rows of %d Columns, which must be 2 or more", len(h.Values), h.Columns)
	case h != nil:
		made.mesh, made.err = solver.NewHeightField(h.Columns, len(h.Values)/h.Columns, h.Values)
		stamp.Floats(h.Spacing)
	case from.mesh == nil:
		made.mesh, made.err = solver.NewHull(points)
	default:
		made.fit(from.mesh, from.form)
		stamp.Floats(append(made.box.Min[:], made.box.Max[:]...)...)
	}
	if made.mesh != nil {
		stamp.Word(made.mesh.ID())
	}
	if made.err == nil {
		made.id = uint64(stamp)
	}
	return &made
}

func (c *cooked) fit(mesh *render.Mesh, form Form) {
	if mesh.Primitive != render.Triangles || len(mesh.Indices) == 0 {
		c.err = errors.New("its mesh has no triangles")
		return
	}
	if c.err = mesh.Validate(); c.err != nil {
		return
	}
	points := make([]mgl32.Vec3, len(mesh.Vertices))
	for i := range points {
		points[i] = mesh.Vertices[i].Position
	}
	switch form {
	case BoxedForm:
		c.box = render.Bounds{Min: points[0], Max: points[0]}
		for _, p := range points {
			for axis, x := range p {
				c.box.Min[axis], c.box.Max[axis] = min(c.box.Min[axis], x), max(c.box.Max[axis], x)
			}
		}
	case ConvexForm:
		c.mesh, c.err = solver.NewHull(points)
	default:
		c.mesh, c.err = solver.NewMesh(points, mesh.Indices)
	}
}
