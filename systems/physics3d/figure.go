package physics3d

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

func (c colliders) Embody(e ecs.Entity) {
	if !ecs.Has[Body](c.world, e) {
		ecs.Set(c.world, e, Character())
	}
}

// Figure fits the first solid shape. With none, or none yet, the figure has no size.
func (c colliders) Figure(e ecs.Entity) (solid.Figure, bool) {
	b, ok := ecs.Lookup[Body](c.world, e)
	if !ok {
		person := Character()
		b = &person
	}
	first := slices.IndexFunc(b.Shapes, func(s Shape) bool { return !s.Sensor })
	if first < 0 || b.Kind == engine.Dynamic {
		return solid.Figure{}, b.Kind != engine.Dynamic
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	p, scale := &b.Shapes[first], transform.World(c.world, e).Scale
	shape, err := c.convert(e, p, true)
	if err != nil {
		return solid.Figure{}, true
	}
	box, wide, tall := boxOf(&shape), max(mgl32.Abs(scale[0]), mgl32.Abs(scale[2])), mgl32.Abs(scale[1])
	radius := float32(max(box.Size()[0], box.Size()[2]) * wide / 2)
	height := max(box.Size()[1]*tall, radius+radius)
	if shape.Form == solver.CapsuleForm { // as the engine scales it
		height = float32(shape.Length*tall) + radius + radius
	}
	volume := math.Pi * radius * radius * (height - float32(radius*2/3))
	return solid.Figure{
		Radius: radius, Height: height, Foot: float32((shape.Offset[1]+box.Center()[1])*tall) - float32(height/2),
		Mass: cmp.Or(b.Mass, volume*p.Density), Layer: cmp.Or(p.Layer, 1), Ignore: p.Ignore,
	}, true
}

// boxOf returns the box around a shape, before its offset and its rotation.
func boxOf(s *solver.Shape) render.Bounds {
	half := mgl32.Vec3{s.Radius, s.Radius + float32(s.Length/2), s.Radius}
	switch s.Form {
	case solver.BoxForm:
		half = vec.Scale(s.Size, 0.5)
	case solver.MeshForm:
		low, high := s.Mesh.Bounds()
		return render.Bounds{Min: low, Max: high}
	}
	return render.Bounds{Min: vec.Scale(half, -1), Max: half}
}

// Shove pushes at the height of the centre of mass, so a crate slides and does not topple.
func (c colliders) Shove(e ecs.Entity, point, way mgl32.Vec3, speed, impulse float32) {
	b, ok := ecs.Lookup[Body](c.world, e)
	if !ok {
		return
	}
	mass, centre := c.massOf(e, b)
	if mass.Total == 0 {
		return
	}
	arm := point.Sub(centre)
	arm[1] = 0
	lever := vec.Cross(arm, way)
	give := b.give(mass, placeOf(c.world, e, b).Rotation, arm, way)
	velocity := vec.AddScaled(b.Velocity.Add(vec.Cross(b.Spin, arm)), b.impulse, 1/mass.Total)
	if impulse = min(impulse, (speed-vec.Dot(velocity, way))/give); impulse > 0 {
		b.Push(vec.Scale(way, impulse))
		b.Twist(vec.Scale(lever, impulse))
	}
}

// Weigh leaves a body with no joint alone. A crate would tip, or creep, and would never sleep.
func (c colliders) Weigh(e ecs.Entity, point mgl32.Vec3, impulse float32) {
	if l, ok := ecs.Lookup[link](c.world, e); ok && c.engine.Jointed(l.id) {
		PushAt(c.world, e, mgl32.Vec3{0, -impulse, 0}, point)
	}
}
