package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/cull"
	"github.com/peteca-engine/peteca/render/internal/raster"
)

// Object is one mesh to draw, somewhere in the world.
type Object struct {
	Mesh *Mesh
	// Material may be nil, for matte white. Objects that share a Mesh and a Material, as pointers,
	// are drawn in one call; vary their Tint instead of making a material for each.
	Material  *Material
	Transform Affine
	// Tint multiplies the material's colour. The zero value counts as white.
	Tint Color
	// Silhouette, if set, is the opaque colour in which the object shows through whatever hides it.
	Silhouette Color
	// Joints poses a skinned mesh: each takes a vertex from its bind pose to its place in the
	// object's own space. Without them the mesh is drawn in its bind pose.
	Joints []mgl32.Mat4
	// Weights say how much of each of the mesh's morph targets to blend in. Unless all are zero,
	// the object is a draw call of its own, and an upload whenever they change.
	Weights []float32
}

// Scene collects the 3D part of a frame, which is drawn under all of its 2D part. Call
// [Scene.Begin], then add objects and lights in any order. A renderer reads the result with
// [Scene.Pass]. A scene that is reused allocates nothing once it is warm.
type Scene struct {
	begun, prepared bool
	camera          Camera
	environment     Environment
	right, up       mgl32.Vec3
	ahead           mgl32.Vec4 // the plane whose distances are depths
	pixel           float32    // the height of a logical pixel, one unit ahead
	view, sunView   cull.Frustum
	plain           cull.PlainView
	shadows         bool
	shadowSize      int
	share           float32 // of the screen, that the scene's view is; zero means all
	shadowPlan      shadowPlan
	eye             cull.Eye

	groups  groupSet
	order   []*group
	blended []blendedInstance
	sorted  []Instance
	joints  []Affine
	lights  []placedLight
	backs   []MeshBatch // of a double-sided crowd, which wait for its fronts
	flats   *flats
	morphs  morphs
	pass    ScenePass
}

// reset empties the scene, so that the frame has no 3D part until the next [Scene.Begin].
func (s *Scene) reset() {
	if s.begun {
		s.morphs.reset()
	}
	s.begun, s.prepared = false, false
	s.groups.reset()
	s.blended, s.joints, s.lights = s.blended[:0], s.joints[:0], s.lights[:0]
}

// Begin empties the scene and sets how it is seen. The viewport is in logical pixels.
//
//peteca:presentation
func (s *Scene) Begin(camera Camera, environment Environment, viewport mgl32.Vec2, quality Quality) {
	s.reset()
	s.begun, s.camera, s.environment = true, camera, environment
	height := max(viewport[1], 1)
	aspect := max(viewport[0], 1) / height
	var forward mgl32.Vec3
	s.right, s.up, forward = camera.Axes()
	s.ahead = forward.Vec4(-forward.Dot(camera.Position))
	s.pixel = 2 * camera.halfHeight(aspect) / height

	settings := quality.settings()
	s.pass.ViewProjection = camera.Projection(aspect).Mul4(camera.View())
	s.pass.Samples = settings.samples
	s.pass.Sky = s.skyRamp(aspect)
	s.pass.Fog = s.fogRamp()
	s.view = cull.FrustumOf(s.pass.ViewProjection)

	near, far := camera.depths()
	s.eye = cull.Eye{
		Position: camera.Position, Right: s.right, Up: s.up, Forward: forward, Near: near, Far: far,
		Half: mgl32.Vec2{aspect, 1}.Mul(camera.halfHeight(aspect)), Orthographic: camera.orthographic(),
	}
	s.beginShadows(settings)
	s.plain = cull.PlainViewOf(&s.pass.ViewProjection, &s.pass.Shadow.Matrix, s.ahead, far, camera.orthographic())
}

// Camera returns the camera given to [Scene.Begin], and false if the scene has not begun.
func (s *Scene) Camera() (Camera, bool) { return s.camera, s.begun }

// Add draws an object, unless neither it nor its shadow can be seen. The scene copies the object,
// but its mesh and material must stay unchanged until the frame is drawn. Add panics before
// [Scene.Begin], and on a mesh that fails [Mesh.Validate] or lacks a joint.
func (s *Scene) Add(o *Object) {
	s.admit(o.Mesh)
	key := groupKey{mesh: o.Mesh, material: o.Material, silhouette: o.Silhouette}
	if len(o.Weights) > 0 {
		key.mesh = s.morphs.blend(o.Mesh, o.Weights)
	}
	if len(o.Joints) > 0 && o.Mesh.joints > 0 {
		key.palette = s.addPalette(o)
	}
	*s.groups.find(&key).copies.Add() = Instance{o.Transform, o.Tint}
}

// Copies is the faster way to add many objects that have no joints and no silhouette.
type Copies struct{ list []Instance }

// Copies returns the copies of a mesh and a material, under the rules of [Scene.Add]. They can be
// added to until the scene is drawn or reset.
func (s *Scene) Copies(mesh *Mesh, material *Material) *Copies {
	s.admit(mesh)
	return &s.groups.find(&groupKey{mesh: mesh, material: material}).copies
}

// Add adds a copy. Set both of its fields, as an [Object]'s, before adding another.
func (c *Copies) Add() *Instance {
	n := len(c.list)
	if n == cap(c.list) {
		c.list = append(c.list, Instance{})
	}
	c.list = c.list[:n+1]
	return &c.list[n]
}

func (s *Scene) admit(mesh *Mesh) {
	s.edit()
	if mesh == nil {
		panic("render: an Object has no Mesh")
	}
	if !mesh.measured {
		mesh.measure()
	}
}

func (s *Scene) edit() {
	if !s.begun {
		panic("render: drawing in a Scene that has no camera: call Begin first")
	}
	s.prepared = false
}

// addPalette stores an object's joints, and returns one more than the index of the first.
func (s *Scene) addPalette(o *Object) int32 {
	if len(o.Joints) < o.Mesh.joints {
		panic(fmt.Sprintf("render: a mesh is bound to %d joints, but its Object has %d", o.Mesh.joints, len(o.Joints)))
	}
	first := len(s.joints)
	s.joints = slices.Grow(s.joints, o.Mesh.joints)[:first+o.Mesh.joints]
	for i := range o.Joints[:o.Mesh.joints] {
		m, joint := &o.Joints[i], &s.joints[first+i]
		for row := range joint {
			joint[row] = mgl32.Vec4{m[row], m[row+4], m[row+8], m[row+12]}
		}
	}
	return int32(first + 1)
}

func (s *Scene) palette(key *groupKey) []Affine {
	if key.palette == 0 {
		return nil
	}
	return s.joints[key.palette-1:][:key.mesh.joints]
}

// strokeWidth is the width of a mesh's lines, and half that of its points, in logical pixels.
const strokeWidth = 1.5

// Billboard is a rectangle that always faces the camera.
type Billboard struct {
	Position mgl32.Vec3 // of its centre
	Size     mgl32.Vec2
	// Angle turns it anticlockwise, in radians.
	Angle float32
	// Upright keeps it vertical, as for a tree, instead of tilting with the camera.
	Upright bool
	// Material may be nil, for a plain unlit colour. A cut-out or a puff of smoke wants Unlit, with
	// AlphaMask or AlphaBlend.
	Material *Material
	Tint     Color
}

// flats is what billboards and lines are drawn with.
type flats struct {
	quad  Mesh
	plain Material
}

func newFlats() *flats {
	corner := func(u, v float32) Vertex {
		return Vertex{Position: mgl32.Vec3{u - 0.5, 0.5 - v, 0}, Normal: mgl32.Vec3{0, 0, 1}, UV: mgl32.Vec2{u, v}}
	}
	return &flats{
		quad:  Mesh{Vertices: []Vertex{corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)}, Indices: []uint32{0, 1, 2, 0, 2, 3}},
		plain: Material{Shading: Unlit, NoCastShadow: true},
	}
}

// Billboard draws a rectangle that faces the camera.
//
//peteca:presentation
func (s *Scene) Billboard(b Billboard) {
	right, up := s.right, s.up
	if b.Upright {
		up = mgl32.Vec3{0, 1, 0}
	}
	if b.Angle != 0 {
		sin, cos := math.Sincos(float64(b.Angle))
		right, up = right.Mul(float32(cos)).Add(up.Mul(float32(sin))), up.Mul(float32(cos)).Sub(right.Mul(float32(sin)))
	}
	s.addFlat(b.Position, right.Mul(b.Size[0]), up.Mul(b.Size[1]), b.Material, b.Tint)
}

// Line draws an unlit line whose width is in world units. It is turned to face the camera, so one
// that lies on a surface should be raised by half its width.
//
//peteca:presentation
func (s *Scene) Line(from, to mgl32.Vec3, width float32, color Color) {
	along, middle := to.Sub(from), from.Add(to).Mul(0.5)
	toEye := s.camera.Position.Sub(middle)
	if s.camera.orthographic() {
		toEye = s.ahead.Vec3().Mul(-1)
	}
	across := toEye.Cross(along)
	if length := across.Len(); length > 0 && color.A > 0 {
		// Square caps close the corners where lines meet.
		s.addFlat(middle, along.Mul(1+width/along.Len()), across.Mul(width/length), nil, color)
	}
}

//peteca:presentation
func (s *Scene) addFlat(center, x, y mgl32.Vec3, material *Material, tint Color) {
	if s.flats == nil {
		s.flats = newFlats()
	}
	z := x.Cross(y)
	if length := z.Len(); length > 0 {
		z = z.Mul(min(x.Len(), y.Len()) / length)
		s.Add(&Object{Mesh: &s.flats.quad, Material: cmp.Or(material, &s.flats.plain), Tint: tint, Transform: Affine{
			{x[0], y[0], z[0], center[0]}, {x[1], y[1], z[1], center[1]}, {x[2], y[2], z[2], center[2]},
		}})
	}
}

// addStrokes draws a mesh of lines or points as quads of a steady size on the screen.
//
//peteca:presentation
func (s *Scene) addStrokes(mesh *Mesh, material *Material, o *Instance) {
	tint := o.Tint.orWhite()
	if material != nil {
		tint = modulate(tint, material.Color)
	}
	step := 3 - int(mesh.Primitive)
	for i := 0; i < len(mesh.Indices); i += step {
		first, last := &mesh.Vertices[mesh.Indices[i]], &mesh.Vertices[mesh.Indices[i+step-1]]
		from, to := o.Transform.Apply(first.Position), o.Transform.Apply(last.Position)
		width, color := strokeWidth*s.pixel, modulate(tint, first.Color)
		if !s.camera.orthographic() {
			near, _ := s.camera.depths()
			width *= max(s.ahead.Dot(from.Add(to).Mul(0.5).Vec4(1)), near)
		}
		if mesh.Primitive == Lines {
			s.Line(from, to, width, color)
		} else {
			s.Billboard(Billboard{Position: from, Size: mgl32.Vec2{2 * width, 2 * width}, Tint: color})
		}
	}
}

// modulate multiplies a colour by another, which may be unset.
func modulate(c, by Color) Color {
	by = by.orWhite()
	return Color{raster.Mul8(c.R, by.R), raster.Mul8(c.G, by.G), raster.Mul8(c.B, by.B), raster.Mul8(c.A, by.A)}.set()
}
