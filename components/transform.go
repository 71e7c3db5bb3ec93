package components

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/vec"
)

// Transform places an entity, relative to its parent if it has one. A 2D game
// uses X, Y (down) and a turn about Z. [At] and [At2D] make one. A literal will do
// as well: as an entity gains it, a zero Rotation becomes none and a zero Scale 1.
type Transform struct {
	Position mgl32.Vec3
	Rotation mgl32.Quat
	Scale    mgl32.Vec3
}

// At returns an unturned, unscaled transform.
func At(x, y, z float32) Transform {
	return Transform{Position: mgl32.Vec3{x, y, z}, Rotation: mgl32.Quat{W: 1}, Scale: mgl32.Vec3{1, 1, 1}}
}

// At2D is [At] on the XY plane.
func At2D(x, y float32) Transform { return At(x, y, 0) }

// SetDefaults places t at the origin.
func (t *Transform) SetDefaults() { *t = At(0, 0, 0) }

// Describe has a Transform completed, and bring a [Pose].
func (*Transform) Describe() ecs.Description {
	return ecs.About[Transform]{Needs: []ecs.Type{ecs.TypeOf[Pose]()}, Complete: (*Transform).Complete}
}

// Complete fills in the Rotation and Scale that a literal has left out. An entity
// does so itself: call it for a Transform that is a field of something else.
func (t *Transform) Complete() {
	if t.Rotation == (mgl32.Quat{}) {
		t.Rotation.W = 1
	}
	if s := t.Scale; math.Float32bits(s[0])|math.Float32bits(s[1])|math.Float32bits(s[2]) == 0 {
		t.Scale = mgl32.Vec3{1, 1, 1}
	}
}

// Translate moves t, along its parent's axes.
func (t *Transform) Translate(by mgl32.Vec3) { t.Position = t.Position.Add(by) }

// Translate2D is [Transform.Translate] on the XY plane.
func (t *Transform) Translate2D(by mgl32.Vec2) { t.Translate(by.Vec3(0)) }

// XY returns the position in a 2D game.
func (t Transform) XY() mgl32.Vec2 { return mgl32.Vec2{t.Position[0], t.Position[1]} }

// XZ returns the position on the ground of a 3D game.
func (t Transform) XZ() mgl32.Vec2 { return mgl32.Vec2{t.Position[0], t.Position[2]} }

// Angle returns the 2D rotation, in radians clockwise on the screen.
func (t Transform) Angle() float32 {
	x := vec.Rotate(t.Rotation, mgl32.Vec3{1, 0, 0})
	return float32(portable.Atan2(float64(x[1]), float64(x[0])))
}

// WithAngle returns t with its rotation replaced by a 2D one.
func (t Transform) WithAngle(radians float32) Transform {
	t.Rotation = vec.QuatRotate(radians, mgl32.Vec3{0, 0, 1})
	return t
}

// Yaw returns the heading on the ground, in radians: 0 faces +Z, π/2 faces +X.
func (t Transform) Yaw() float32 {
	front := t.Front()
	return float32(portable.Atan2(float64(front[0]), float64(front[2])))
}

// WithYaw returns t with its rotation replaced by a heading.
func (t Transform) WithYaw(radians float32) Transform {
	t.Rotation = vec.QuatRotate(radians, mgl32.Vec3{0, 1, 0})
	return t
}

// WithScale returns t with one scale on every axis. At 0 it has no size.
func (t Transform) WithScale(s float32) Transform {
	if s == 0 {
		s = math.Float32frombits(1 << 31) // -0, which tells it from a scale that was left out
	}
	t.Scale = mgl32.Vec3{s, s, s}
	return t
}

// Front returns the way that a model faces, its +Z. A camera looks the other way.
func (t Transform) Front() mgl32.Vec3 { return vec.Rotate(t.Rotation, mgl32.Vec3{0, 0, 1}) }

// Facing returns t turned so that a model at t stands upright with its front to target.
func (t Transform) Facing(target mgl32.Vec3) Transform {
	way := target.Sub(t.Position)
	return t.WithYaw(float32(portable.Atan2(float64(way[0]), float64(way[2]))))
}

// LookingAt returns t turned so that a camera at t sees target, with Y up. A
// model would have its back to it: see [Transform.Facing].
func (t Transform) LookingAt(target mgl32.Vec3) Transform {
	back := t.Position.Sub(target)
	x, y, z := float64(back[0]), float64(back[1]), float64(back[2])
	pitch := vec.QuatRotate(-float32(portable.Atan2(y, math.Sqrt(float64(x*x)+float64(z*z)))), mgl32.Vec3{1, 0, 0})
	t.Rotation = vec.QuatMul(t.WithYaw(float32(portable.Atan2(x, z))).Rotation, pitch)
	return t
}

// Apply returns where t puts a local point.
func (t Transform) Apply(local mgl32.Vec3) mgl32.Vec3 {
	return t.Position.Add(vec.Rotate(t.Rotation, scaled(local, t.Scale)))
}

// Mul returns the transform of a child of t. A turned child of an unevenly
// scaled parent is placed exactly but, as a Transform cannot shear, it is
// stretched along its own axes.
func (t Transform) Mul(child Transform) Transform {
	return Transform{t.Apply(child.Position), vec.QuatMul(t.Rotation, t.mirror(child.Rotation)), scaled(t.Scale, child.Scale)}
}

// RelativeTo returns the transform that puts a child of parent where t is: the
// reverse of [Transform.Mul]. A parent's scale of zero cannot be undone, and counts as 1.
func (t Transform) RelativeTo(parent Transform) Transform {
	back := vec.QuatInverse(parent.Rotation)
	t.Position, t.Rotation = vec.Rotate(back, t.Position.Sub(parent.Position)), parent.mirror(vec.QuatMul(back, t.Rotation))
	for axis, s := range parent.Scale {
		if s != 0 {
			t.Position[axis], t.Scale[axis] = t.Position[axis]/s, t.Scale[axis]/s
		}
	}
	return t
}

// mirror returns a turn as t shows it: a negative scale reverses the turns about the other two axes.
func (t *Transform) mirror(turn mgl32.Quat) mgl32.Quat {
	for axis, s := range t.Scale {
		if s < 0 {
			turn.V[(axis+1)%3], turn.V[(axis+2)%3] = -turn.V[(axis+1)%3], -turn.V[(axis+2)%3]
		}
	}
	return turn
}

// Lerp returns the transform a fraction of the way from t to another.
func (t Transform) Lerp(to Transform, fraction float32) Transform {
	t.Position = vec.Lerp(t.Position, to.Position, fraction)
	t.Scale = vec.Lerp(t.Scale, to.Scale, fraction)
	if t.Rotation != to.Rotation {
		if vec.QuatDot(t.Rotation, to.Rotation) < 0 { // take the short way around
			to.Rotation = vec.QuatScale(to.Rotation, -1)
		}
		t.Rotation = vec.QuatNlerp(t.Rotation, to.Rotation, fraction)
	}
	return t
}

// Matrix returns t as a matrix.
func (t Transform) Matrix() mgl32.Mat4 {
	m := vec.QuatMat4(t.Rotation)
	for axis, s := range t.Scale {
		m[4*axis], m[4*axis+1], m[4*axis+2] = m[4*axis]*s, m[4*axis+1]*s, m[4*axis+2]*s
	}
	m[12], m[13], m[14] = t.Position.Elem()
	return m
}

func scaled(v, by mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{v[0] * by[0], v[1] * by[1], v[2] * by[2]} }

// Pose is where an entity is in world space, after the last tick and the one
// before. It comes and goes with the [Transform], and is zero until the transform
// plugin first works it out; drawing blends the two.
type Pose struct{ Now, Before Transform }

// Describe makes a Pose derived.
func (*Pose) Describe() ecs.Description { return ecs.About[Pose]{Class: ecs.Derived} }

// Known reports whether the pose has been worked out yet.
func (p *Pose) Known() bool { return p.Now.Rotation != mgl32.Quat{} }

// At returns the pose at a frame's Blend.
func (p *Pose) At(blend float32) Transform { return p.Before.Lerp(p.Now, blend) }
