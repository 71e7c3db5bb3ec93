package camera

import (
	"cmp"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Turn stands a 3D camera in one place, turns it from side to side in equal steps,
// and zooms it to objects. Change Steps or Zoom, and the camera eases there from
// wherever it is, or cuts if the player wants less motion. The rig sets the lens of
// the entity's [components.Camera3D]. The cut and the Margins show in the entity's
// Pose alone: its Transform is the same in every window.
type Turn struct {
	Eye mgl32.Vec3
	// Pitch is how far it looks up, in radians.
	Pitch float32
	// Lens is the perspective while it is not zoomed.
	Lens render.Lens
	// Sides is the number of steps in a whole turn. Zero means 4.
	Sides int
	// Steps counts steps to the right from facing -Z. It may be any number.
	Steps int
	// Zoom, unless zero, is what it looks at closely.
	Zoom CloseUp
	// Margins, in logical pixels, keep a close-up clear of the interface. They may
	// follow the window: they are saved, and not hashed.
	Margins input.Insets `ecs:"-"`
	// Duration is how long a turn or a zoom takes. Zero means half a second.
	Duration time.Duration

	from         stance       `ecs:"from"`
	now          stance       `ecs:"now"`
	bound        destination  `ecs:"bound"`
	move         peteca.Timer `ecs:"move"`
	placed       bool         `ecs:"placed"`
	still        bool         `ecs:"-"`       // the player wants less motion
	savedMargins input.Insets `ecs:"Margins"` // zero, except in a file
}

// Describe has it bring a Transform and a Camera3D.
func (*Turn) Describe() ecs.Description {
	return rig[Turn](ecs.TypeOf[components.Camera3D](), ecs.TypeOf[framing]())
}

// CloseUp is a rectangle that a [Turn] fits to the screen, in a window of any shape.
// It is seen from the side that the camera faces.
type CloseUp struct {
	Center mgl32.Vec3
	Size   mgl32.Vec2
	// Pitch is how far the camera looks up at it: negative for a table top.
	Pitch float32
	// Distance is how far away the camera stands. Zero means its longer side.
	Distance float32
}

// destination is where a move ends.
type destination struct {
	steps int     `ecs:"steps"`
	zoom  CloseUp `ecs:"zoom"`
}

// stance is a point of view in terms that can be blended. Its yaw is never
// wrapped, so that several quick turns go the way they were asked to.
type stance struct {
	position mgl32.Vec3 `ecs:"position"`
	yaw      float32    `ecs:"yaw"`
	pitch    float32    `ecs:"pitch"`
}

func (*stance) Describe() ecs.Description { return ecs.About[stance]{Dropped: []string{"slope"}} }

// framing is the component that holds what a [Turn] shows in this window.
type framing struct {
	from shot `ecs:"from"`
	now  shot `ecs:"now"`
}

func (*framing) Describe() ecs.Description {
	return ecs.About[framing]{Class: ecs.Local, Saved: true, Name: "camera.framing"}
}

type shot struct {
	stance `ecs:"stance"`
	slope  float32 `ecs:"slope"` // the tangent of half the vertical field of view
}

// Side returns the side that the camera faces or is turning to, from 0 to Sides-1.
func (t *Turn) Side() int { return (t.Steps%t.sides() + t.sides()) % t.sides() }

// Moving reports whether the camera has yet to arrive. It arrives at once for a
// player who wants less motion.
func (t *Turn) Moving() bool {
	return t.move.Running() && !t.still || t.bound != destination{t.Steps, t.Zoom}
}

// Cut has the camera jump to its place in the next tick.
func (t *Turn) Cut() { t.placed = false }

func (t *Turn) sides() int { return cmp.Or(t.Sides, 4) }

var turnerQuery = ecs.NewQuery[struct {
	*Turn
	*components.Transform
	*components.Camera3D
	Framing *framing
}]()

func turn(w *ecs.World) {
	for e, c := range turnerQuery.Each(w) {
		t := c.Turn
		if !t.valid(w, e) {
			continue
		}
		t.still = peteca.Input(w).ReducedMotion
		if to := (destination{t.Steps, t.Zoom}); to != t.bound || !t.placed {
			t.from, t.bound, t.move = t.now, to, peteca.After(cmp.Or(t.Duration, time.Second/2))
			c.Framing.from = c.Framing.now
			if !t.placed || t.still {
				transform.Snap(w, e)
			}
			if !t.placed {
				t.placed, t.move = true, peteca.Timer{}
			}
		}
		t.move.Advance(peteca.Clock(w).Step)
		if t.now = t.goal(); t.move.Running() {
			t.now = t.from.toward(t.now, peteca.EaseInOut.At(t.move.Progress()))
		}
		c.Position, c.Rotation = t.now.position, t.now.rotation()
	}
}

// frameTurners displaces each camera, and sets its lens, to suit the window.
func frameTurners(w *ecs.World) {
	in := peteca.Input(w)
	for e, c := range turnerQuery.Each(w) {
		t, f := c.Turn, c.Framing
		if t.still = in.ReducedMotion; !t.placed {
			continue
		}
		viewport := draw.Viewport(w, e)
		f.now = t.fit(mgl32.Vec2{max(viewport.W, 1), max(viewport.H, 1)})
		if f.from.slope == 0 { // a version 1 world has no framing
			f.from = shot{t.from, f.now.slope}
		}
		if t.move.Running() && !t.still {
			progress := peteca.EaseInOut.At(t.move.Progress())
			f.now = shot{f.from.toward(f.now.stance, progress), peteca.Lerp(f.from.slope, f.now.slope, progress)}
		}
		shown := displace(w, e)
		shown.Position, shown.Rotation = f.now.position, f.now.rotation()
		c.Camera3D.Lens = render.Lens{FOV: 2 * peteca.Atan2(f.now.slope, 1), Near: t.Lens.Near, Far: t.Lens.Far}
	}
}

func storeMargins(f *ecs.File) error {
	for _, t := range ecs.Each[Turn](f.World) {
		t.savedMargins = t.Margins
	}
	return nil
}

func restoreMargins(f *ecs.File) error {
	for _, t := range ecs.Each[Turn](f.World) {
		t.Margins, t.savedMargins = t.savedMargins, input.Insets{}
	}
	return nil
}

func (z CloseUp) empty() bool { return z.Size[0] <= 0 && z.Size[1] <= 0 }

func (z CloseUp) distance() float32 { return cmp.Or(z.Distance, max(z.Size[0], z.Size[1])) }

// goal is where the move ends, with no margins.
func (t *Turn) goal() stance {
	s := stance{position: t.Eye, yaw: -2 * math.Pi * float32(t.bound.steps) / float32(t.sides()), pitch: t.Pitch}
	if z := t.bound.zoom; !z.empty() {
		s.pitch = z.Pitch
		s.position = z.Center.Add(vec.Rotate(s.rotation(), mgl32.Vec3{0, 0, z.distance()}))
	}
	return s
}

// fit is the goal in a window.
func (t *Turn) fit(viewport mgl32.Vec2) shot {
	s, z, m := t.goal(), t.bound.zoom, t.Margins
	if z.empty() {
		return shot{s, 1 / t.Lens.Projection(viewport[0]/viewport[1]).At(1, 1)}
	}
	// However small the window, the margins leave a third of it.
	width, height := max(viewport[0]-m.Left-m.Right, viewport[0]/3), max(viewport[1]-m.Top-m.Bottom, viewport[1]/3)
	perPixel := max(z.Size[0]/width, z.Size[1]/height)
	s.position = z.Center.Add(vec.Rotate(s.rotation(), mgl32.Vec3{(m.Right - m.Left) / 2 * perPixel, (m.Top - m.Bottom) / 2 * perPixel, z.distance()}))
	return shot{s, perPixel * viewport[1] / 2 / z.distance()}
}

func (s stance) rotation() mgl32.Quat {
	return vec.QuatMul(vec.QuatRotate(s.yaw, mgl32.Vec3{0, 1, 0}), vec.QuatRotate(s.pitch, mgl32.Vec3{1, 0, 0}))
}

func (s stance) toward(to stance, t float32) stance {
	return stance{
		position: vec.Lerp(s.position, to.position, t),
		yaw:      peteca.Lerp(s.yaw, to.yaw, t),
		pitch:    peteca.Lerp(s.pitch, to.pitch, t),
	}
}

func (t *Turn) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Vec3("Eye", t.Eye)
	check.Vec3("Zoom.Center", t.Zoom.Center)
	check.Finite("Pitch", t.Pitch)
	check.Finite("Zoom.Pitch", t.Zoom.Pitch)
	check.Finite("Margins.Left", t.Margins.Left)
	check.Finite("Margins.Top", t.Margins.Top)
	check.Finite("Margins.Right", t.Margins.Right)
	check.Finite("Margins.Bottom", t.Margins.Bottom)
	check.Size("Zoom.Size", t.Zoom.Size)
	check.Amount("Zoom.Distance", t.Zoom.Distance)
	check.Amount("Lens.FOV", t.Lens.FOV)
	check.Amount("Lens.MinHorizontalFOV", t.Lens.MinHorizontalFOV)
	check.Duration("Duration", t.Duration)
	check.Limit("Sides", float32(t.Sides))
	return check.Passes(w, entity, "camera.Turn")
}
