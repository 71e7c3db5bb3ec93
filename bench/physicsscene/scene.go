// Package physicsscene builds the scenes on which the physics engines are both
// timed and held to a standard of quality. In all of them Y is up, the floor is
// at Y = 0, and nothing sleeps.
package physicsscene

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/vec"
)

// Step is the time step of every scene, in seconds.
const Step = 1.0 / 60

// Scene is a set of bodies in a container. A body's tag is its index.
type Scene struct {
	Gravity mgl32.Vec2
	Bodies  []engine.BodyDef
	Joints  []Joint
	// Min and Max are the corners of the container's inside.
	Min, Max mgl32.Vec2
	// A benchmark runs WarmUp steps and then times the next Timed.
	WarmUp, Timed int
}

// Joint is a pivot between two bodies, which it names by their indexes.
type Joint struct {
	A, B             int
	AnchorA, AnchorB mgl32.Vec2
}

// Load puts the scene in an empty engine and returns the ids of its bodies.
func (s *Scene) Load(e engine.Engine) ([]engine.BodyID, error) {
	if err := e.Configure(engine.Settings{Gravity: s.Gravity}); err != nil {
		return nil, err
	}
	ids := make([]engine.BodyID, len(s.Bodies))
	for i, def := range s.Bodies {
		var err error
		if ids[i], err = e.AddBody(def); err != nil {
			return nil, fmt.Errorf("body %d: %w", i, err)
		}
	}
	for i, j := range s.Joints {
		if _, err := e.AddJoint(engine.JointDef{A: ids[j.A], B: ids[j.B], AnchorA: j.AnchorA, AnchorB: j.AnchorB}); err != nil {
			return nil, fmt.Errorf("joint %d: %w", i, err)
		}
	}
	return ids, nil
}

// Check reports whether the engine's last step left out a dynamic body of the
// scene, or took one out of its container.
func (s *Scene) Check(e engine.Engine) error {
	const give = wall / 4.0 // a light body under a heavy one is pressed into the floor
	missing := 0
	for i := range s.Bodies {
		if s.Bodies[i].Kind == engine.Dynamic {
			missing++
		}
	}
	for _, m := range e.Moved() {
		x, y := m.Position.Elem()
		if inside := x > s.Min[0]-give && x < s.Max[0]+give && y > s.Min[1]-give && y < s.Max[1]+give; !inside {
			return fmt.Errorf("body %d left the container: it is at (%g, %g)", m.Tag, x, y)
		}
		missing--
	}
	if missing != 0 {
		return fmt.Errorf("the last step left out %d bodies", missing)
	}
	return nil
}

// Freeze makes the scene start from where the engine's last step left it, so
// that another engine can be given the very same state.
func (s *Scene) Freeze(e engine.Engine) {
	for _, m := range e.Moved() {
		s.Bodies[m.Tag].State = m.State
	}
}

// Stretch returns the greatest distance between the two anchors of any joint.
func (s *Scene) Stretch() (worst float32) {
	for _, j := range s.Joints {
		a, b := &s.Bodies[j.A], &s.Bodies[j.B]
		worst = max(worst, vec.Distance(a.Position.Add(vec.Turn(j.AnchorA, a.Angle)), b.Position.Add(vec.Turn(j.AnchorB, b.Angle))))
	}
	return worst
}

// Run makes a number of steps.
func Run(e engine.Engine, steps int) {
	for range steps {
		e.Step(Step)
	}
}

func (s *Scene) add(kind engine.Kind, x, y float32, shape engine.Shape) *engine.BodyDef {
	s.Bodies = append(s.Bodies, engine.BodyDef{
		State: engine.State{Position: mgl32.Vec2{x, y}},
		Tag:   uint64(len(s.Bodies)), Kind: kind, Shapes: []engine.Shape{shape},
	})
	return &s.Bodies[len(s.Bodies)-1]
}

const wall = 2 // the thickness of a container

// newBin returns a scene with a floor and two walls, centred on X = 0.
func newBin(width, height float32, warmUp, timed int) *Scene {
	s := &Scene{
		Gravity: mgl32.Vec2{0, -10}, WarmUp: warmUp, Timed: timed,
		Min: mgl32.Vec2{-width / 2, 0}, Max: mgl32.Vec2{width / 2, height},
	}
	s.add(engine.Static, 0, -wall/2, engine.Box(width+2*wall, wall))
	s.add(engine.Static, -(width+wall)/2, height/2, engine.Box(wall, height))
	s.add(engine.Static, (width+wall)/2, height/2, engine.Box(wall, height))
	return s
}

type random struct{ *rand.Rand }

func newRandom(seed uint64) random { return random{rand.New(rand.NewPCG(seed, 0))} }

// within returns a number from -limit to limit.
func (r random) within(limit float32) float32 { return (2*r.Float32() - 1) * limit }

func direction(angle float64) mgl32.Vec2 {
	sin, cos := math.Sincos(angle)
	return mgl32.Vec2{float32(cos), float32(sin)}
}
