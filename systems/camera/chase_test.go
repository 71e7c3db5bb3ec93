package camera_test

import (
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

// set is a camera and a hero at the origin.
type set struct {
	*gametest.Game
	t         *testing.T
	hero, eye ecs.Entity
}

func onSet(t *testing.T, options ...gametest.Option) set {
	g := gametest.Start(t, func(app *peteca.App) { app.Use(camera.Plugin, physics3d.Plugin) }, options...)
	at := ecs.With(components.At(0, 0, 0))
	return set{g, t, g.World().Spawn(at), g.World().Spawn(at, ecs.With(components.Camera3D{}))}
}

func (s set) moveHero(to components.Transform) { ecs.Set(s.World(), s.hero, to) }

func (s set) view() render.Camera {
	view, _ := draw.Camera3D(s.World())
	return view
}

func (s set) wantEye(what string, x, y, z float32) {
	s.t.Helper()
	if got := s.view().Position; !(got.Sub(mgl32.Vec3{x, y, z}).Len() < 0.03) {
		s.t.Errorf("%s: the camera is at %v, want %v", what, got, mgl32.Vec3{x, y, z})
	}
}

func TestChaseLagsCutsAndSwingsBehind(t *testing.T) {
	s := onSet(t)
	rig := camera.Chase{Focus: camera.Focus{Target: s.hero, Offset: mgl32.Vec3{0, 1, 0}, Lag: time.Second / 2}, Distance: 8, Pitch: math.Pi / 6}
	ecs.Set(s.World(), s.eye, rig)
	s.Step(1)
	s.wantEye("at first", 0, 5, 6.93)
	s.moveHero(components.At(10, 0, 0))
	s.Step(30)
	s.wantEye("after one lag", 6.32, 5, 6.93)
	ecs.Get[camera.Chase](s.World(), s.eye).Cut()
	s.Step(1)
	s.wantEye("after a cut", 10, 5, 6.93)

	ecs.Get[camera.Chase](s.World(), s.eye).Swing = time.Second / 4
	s.moveHero(components.At(10, 0, 0).WithYaw(math.Pi / 2))
	s.Wait(3 * time.Second)
	s.wantEye("behind a hero who faces +X", 3.07, 5, 0)
	s.World().Despawn(s.hero)
	s.Step(5)
	s.wantEye("with no target", 3.07, 5, 0)
}

func TestChasePullsInAtOnceAndBacksOutSlowly(t *testing.T) {
	s := onSet(t)
	w := s.World()
	ecs.Set(w, s.eye, camera.Chase{Focus: camera.Focus{Target: s.hero}, Distance: 8, Clearance: 0.5, MinDistance: 1})
	s.Step(1)
	wall := w.Spawn(ecs.With(components.At(0, 0, 5).WithYaw(math.Pi/2).WithScale(2)), ecs.With(physics3d.Static(physics3d.FromModel())),
		ecs.With(components.Model{Mesh: ecs.AddAsset(w, "wall", mesh.Box(1, 2, 6).Mesh())}))
	s.Step(1)
	s.wantEye("before the wall", 0, 0, 3.5)
	s.moveHero(components.At(0, 0, 3.8))
	s.Step(1)
	s.wantEye("at the least distance", 0, 0, 4.8)
	w.Despawn(wall)
	s.Step(18)
	s.wantEye("on the way out", 0, 0, 3.8+1+7*0.632)
	s.Wait(3 * time.Second)
	s.wantEye("in the open", 0, 0, 11.8)
}

func TestChasePassesThroughWhatIsNotScenery(t *testing.T) {
	const foliage physics3d.Layers = 2
	s, box := onSet(t), physics3d.Box(1, 1, 1)
	w, floating := s.World(), physics3d.Dynamic(box)
	floating.AntiGravity = 1
	ecs.Set(w, s.eye, camera.Chase{Focus: camera.Focus{Target: s.hero}, Distance: 12, Ignore: foliage})
	w.SpawnChild(s.hero, ecs.With(components.At(0, 0, 1)), ecs.With(physics3d.Kinematic(box)))
	for i, body := range []physics3d.Body{floating, physics3d.Character(box), physics3d.Sensor(box), physics3d.Static(box.WithLayer(foliage)), physics3d.Kinematic(box)} {
		w.Spawn(ecs.With(components.At(0, 0, float32(3+2*i))), ecs.With(body))
	}
	s.Step(1)
	s.wantEye("before the last of them", 0, 0, 10.5)
}

func TestTopDownKeepsItsHeightAndCentresItsTarget(t *testing.T) {
	s := onSet(t)
	ecs.Set(s.World(), s.eye, camera.TopDown{Focus: camera.Focus{Target: s.hero}, Height: 30, Tilt: math.Pi / 4})
	s.moveHero(components.At(5, 3, -7).WithYaw(1))
	s.Step(1)
	s.wantEye("over a jumping hero", 5, 30, 23)
	if at, _ := s.view().Project(mgl32.Vec3{5, 0, -7}, mgl32.Vec2{200, 100}); at.Sub(mgl32.Vec2{100, 50}).Len() > 0.1 {
		t.Errorf("the ground under the hero shows at %v", at)
	}
}

func TestShakeDiesAwayAndLeavesNoTrace(t *testing.T) {
	widest := func(s set, ticks int) (most float32) {
		for range ticks {
			s.Step(1)
			most = max(most, s.view().Position.Len())
		}
		return most
	}
	s := onSet(t)
	camera.Shake(s.World(), s.eye, 1, time.Second/2)
	if early, late, after := widest(s, 15), widest(s, 15), widest(s, 15); early < 0.5 || early > 1.5 || late > early/2 || after != 0 {
		t.Errorf("it shook by %v, then %v, then %v", early, late, after)
	}
	calm := onSet(t, gametest.ReducedMotion())
	camera.Shake(calm.World(), calm.eye, 1, time.Second/2)
	if moved := widest(calm, 15); moved != 0 {
		t.Errorf("with reduced motion it shook by %v", moved)
	}
}

func TestChaseRisesOverAHeroWithAWallBehind(t *testing.T) {
	s := onSet(t)
	w := s.World()
	ecs.Set(w, s.eye, camera.Chase{Focus: camera.Focus{Target: s.hero}, Distance: 9, Clearance: 0.3})
	w.Spawn(ecs.With(components.At(0, 0, 1)), ecs.With(physics3d.Static(physics3d.Box(9, 9, 1))))
	s.Step(1)
	s.wantEye("against the wall", 0, 2.8, 0.2)
	if at := ecs.Get[components.Transform](w, s.eye); at.Front().Sub(at.Position.Normalize()).Len() > 0.01 {
		t.Errorf("the camera looks away from %v, and not at the hero", at.Front())
	}
	w.Spawn(ecs.With(components.At(0, 2, 0)), ecs.With(physics3d.Static(physics3d.Box(9, 1, 9))))
	s.Step(1)
	s.wantEye("under a ceiling", 0, 1.2, 0.2)
}
