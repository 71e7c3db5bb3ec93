package draw

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

// set3D is an app whose camera looks at the origin from z = 10.
type set3D struct {
	*peteca.App
	t     *testing.T
	frame *render.Frame
	box   ecs.Asset[render.Mesh]
}

func newSet3D(t *testing.T) set3D {
	app := peteca.NewApp(1)
	app.Use(Plugin)
	app.World.Spawn(ecs.With(components.At(0, 0, 10)), ecs.With(components.Camera3D{}))
	return set3D{app, t, render.NewFrame(160, 90, 1), ecs.AddAsset(app.World, "box", mesh.Box(1, 1, 1).Joint(0).Mesh())}
}

func (s set3D) tick() {
	if err := s.Tick(&input.Tick{}); err != nil {
		s.t.Fatal(err)
	}
}

func (s set3D) pass(blend float32) *render.ScenePass {
	s.frame.Reset(160, 90, 1)
	s.frame.Blend = blend
	s.Draw(s.frame)
	return s.frame.Scene.Pass()
}

func TestModelsAndSkinsAreDrawnBetweenTicks(t *testing.T) {
	s := newSet3D(t)
	skin := components.Skin{Before: []mgl32.Mat4{mgl32.Ident4()}, Joints: []mgl32.Mat4{mgl32.Translate3D(0, 2, 0)}}
	e := s.World.Spawn(ecs.With(components.At(0, 0, 0)), ecs.With(components.Model{Mesh: s.box}), ecs.With(skin))
	s.tick()
	ecs.Get[components.Transform](s.World, e).Position[0] = 4
	s.tick()
	b := s.pass(0.25).Batches[0]
	if got := b.Instances[0].Transform.Apply(b.Joints[0].Apply(mgl32.Vec3{})); got != (mgl32.Vec3{1, 0.5, 0}) {
		t.Errorf("a quarter of the way, the model's middle is at %v", got)
	}
}

func TestDrawingASceneChangesAndAllocatesNothing(t *testing.T) {
	s := newSet3D(t)
	origin := ecs.With(components.At(0, 0, 0))
	s.World.Spawn(origin, ecs.With(components.Model{Mesh: s.box}))
	s.World.Spawn(origin, ecs.With(components.Model{Mesh: s.box, Hidden: true}))
	s.World.Spawn(origin, ecs.With(components.Model{Mesh: ecs.NamedAsset[render.Mesh]("still loading")}))
	s.World.Spawn(origin, ecs.With(components.Light{Color: render.White, Intensity: 1, Range: 5}))
	s.World.Spawn(origin, ecs.With(components.Billboard{Size: mgl32.Vec2{1, 1}}))
	s.World.Spawn(origin, ecs.With(components.Polyline{Points: []mgl32.Vec3{{}, {1}, {1, 1}}, Width: 0.1, Color: render.White, Closed: true}))
	s.tick()
	hash, err := s.World.Hash()
	if err != nil {
		t.Fatal(err)
	}

	pass, instances := s.pass(1), 0
	for _, b := range pass.Batches {
		instances += len(b.Instances)
	}
	if instances != 5 || len(pass.Lighting.Points) != 1 {
		t.Errorf("%d instances and %d lights, want a box, a billboard, three lines and a light", instances, len(pass.Lighting.Points))
	}
	if n := testing.AllocsPerRun(5, func() { s.pass(0.5) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
	if after, _ := s.World.Hash(); after != hash {
		t.Error("drawing changed the world")
	}
}

func TestTheCameraOfHighestPriorityIsUsed(t *testing.T) {
	s := newSet3D(t)
	if s.pass(1) != nil {
		t.Error("there is a scene before any camera has a pose")
	}
	s.World.Spawn(ecs.With(components.At(7, 0, 0)), ecs.With(components.Camera3D{Priority: 1}))
	s.World.Spawn(ecs.With(components.At(8, 0, 0)), ecs.With(components.Camera3D{}))
	s.tick()
	if camera, ok := Camera3D(s.World); !ok || camera.Position[0] != 7 {
		t.Errorf("the camera is at %v (found: %v)", camera.Position, ok)
	}
}

func TestBlendPoseMatchesThePosesMatrix(t *testing.T) {
	vector := rapid.Custom(func(t *rapid.T) mgl32.Vec3 {
		x := rapid.Float32Range(-4, 4)
		return mgl32.Vec3{x.Draw(t, "x"), x.Draw(t, "y"), x.Draw(t, "z")}
	})
	transforms := rapid.Custom(func(t *rapid.T) components.Transform {
		turn := vector.Draw(t, "turn")
		return components.Transform{
			Position: vector.Draw(t, "position"), Scale: vector.Draw(t, "scale"),
			Rotation: mgl32.AnglesToQuat(turn[0], turn[1], turn[2], mgl32.XYZ),
		}
	})
	proptest.Check(t, func(t *rapid.T) {
		pose := components.Pose{Now: transforms.Draw(t, "now"), Before: transforms.Draw(t, "before")}
		blend := rapid.Float32Range(0, 1).Draw(t, "blend")
		if mgl32.Abs(pose.Now.Rotation.Dot(pose.Before.Rotation)) < 1e-3 {
			t.Skip("half a turn has no short way round")
		}
		var block poseBlock
		poses, lane := make([]components.Pose, 17), rapid.IntRange(0, 15).Draw(t, "lane")
		poses[lane], poses[16] = pose, pose
		blendPoses(&block, poses, blend)
		fast, scalar := block[lane], block[16]
		poses[lane].Before, poses[16].Before = pose.Now, pose.Now
		var still poseBlock
		blendPoses(&still, poses, blend)
		if blendPoses(&block, poses, 1); still[lane] != block[lane] || still[16] != block[16] {
			t.Fatalf("at rest the matrix is %v, and %v in scalars; at a blend of 1 they are %v and %v", still[lane], still[16], block[lane], block[16])
		}
		for i, want := range render.AffineOf(pose.At(blend).Matrix()) {
			if !(fast[i].Sub(want).Len() < 1e-4 && scalar[i].Sub(want).Len() < 1e-4) {
				t.Fatalf("row %d is %v, and %v in scalars; want %v", i, fast[i], scalar[i], want)
			}
		}
	})
}
