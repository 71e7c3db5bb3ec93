package animate_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/animate"
)

func ExampleTrack_At() {
	hop := animate.Move(0, animate.Key{At: 0}, animate.Key{At: 1, Y: 2}, animate.Key{At: 2})
	curve := hop.Smooth()
	fmt.Println(hop.At(0.25).Y(), curve.At(0.25).Y(), curve.At(1).Y())
	// Output: 0.5 0.3125 2
}

const (
	hips = iota
	arm
	hand
)

type puppet struct {
	t      *testing.T
	app    *peteca.App
	entity ecs.Entity
	ended  int
	marked []string
}

func newPuppet(t *testing.T) *puppet {
	app := peteca.NewApp(1)
	app.Use(animate.Plugin)
	rig := ecs.AddAsset(app.World, "puppet", animate.NewRig(
		animate.Joint{Parent: animate.NoJoint, Rest: components.At(0, 1, 0)},
		animate.Joint{Parent: hips, Rest: components.At(0, 1, 0), Upper: true},
		animate.Joint{Parent: arm, Rest: components.At(1, 0, 0)},
	))
	e := app.World.Spawn(ecs.With(components.At(0, 0, 0)), ecs.With(animate.Animator{Rig: rig}), ecs.With(components.Skin{}))
	p := &puppet{t: t, app: app, entity: e}
	app.On(peteca.Last, func(w *ecs.World) {
		for _, m := range ecs.Events[animate.Marked](w) {
			p.marked = append(p.marked, m.Name)
		}
	})
	return p
}

func (p *puppet) animator() *animate.Animator {
	return ecs.Get[animate.Animator](p.app.World, p.entity)
}

// shifting returns a clip of a second that holds every joint z from its rest.
func (p *puppet) shifting(z float32) ecs.Asset[animate.Clip] {
	key := animate.Key{At: 1, Z: z}
	return ecs.AddAsset(p.app.World, fmt.Sprint(z), animate.NewClip(animate.Move(hips, key), animate.Move(hand, key)))
}

func (p *puppet) step(ticks int) {
	for range ticks {
		if err := p.app.Tick(&input.Tick{}); err != nil {
			p.t.Fatal(err)
		}
		p.ended += len(ecs.Events[animate.Ended](p.app.World))
	}
}

func (p *puppet) wantAfter(ticks int, hipsZ, handZ float32) {
	p.t.Helper()
	p.step(ticks)
	pose := p.animator().Pose
	wantNear(p.t, mgl32.Vec3{pose[hips].Position.Z(), pose[hand].Position.Z()}, mgl32.Vec3{hipsZ, handZ})
}

func wantNear(t *testing.T, got, want mgl32.Vec3) {
	t.Helper()
	if !(got.Sub(want).Len() < 1e-3) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnInterruptedFadeDoesNotJump(t *testing.T) {
	p := newPuppet(t)
	p.animator().Base.Play(p.shifting(2), time.Second)
	p.wantAfter(1, 2, 2)
	p.animator().Base.Play(p.shifting(4), time.Second)
	p.wantAfter(30, 3, 3)
	p.animator().Base.Play(p.shifting(9), time.Second)
	p.wantAfter(1, 3.1, 3.1)
	p.wantAfter(60, 9, 9)
}

func TestAOneShotPlaysOnTheUpperBodyAndEnds(t *testing.T) {
	p := newPuppet(t)
	p.animator().Base.Play(p.shifting(2), 0)
	p.animator().Upper.PlayOnce(p.shifting(5), 100*time.Millisecond)
	p.wantAfter(30, 2, 5)
	p.wantAfter(40, 2, 2)
	if p.ended != 1 {
		t.Errorf("%d clips ended, want 1", p.ended)
	}
}

func TestPlayWaitsForAOneShotAndHoldStays(t *testing.T) {
	p := newPuppet(t)
	p.animator().Base.PlayOnce(p.shifting(5), 0)
	p.animator().Base.Play(p.shifting(2), 0)
	p.wantAfter(50, 5, 5)
	p.wantAfter(15, 2, 2)
	p.animator().Base.Hold(p.shifting(7), 0)
	p.wantAfter(200, 7, 7)
}

func TestSkinsNodesAndSocketsFollowALoop(t *testing.T) {
	p := newPuppet(t)
	w := p.app.World
	wave := animate.NewClip(animate.Turn(arm, animate.Key{}, animate.Key{At: 1, Z: 120}))
	p.animator().Base.Play(ecs.AddAsset(w, "wave", wave), 0)
	p.animator().Base.SetSpeed(3)
	torch := w.SpawnChild(p.entity, ecs.With(components.At(0, 0, 0)), ecs.With(animate.Socket{Joint: hand, Offset: components.At(1, 0, 0)}))
	node := w.Spawn(ecs.With(components.At(0, 0, 0)), ecs.With(animate.Node{Animator: p.entity, Joint: arm}))
	p.step(35) // once round, and on to 90 degrees
	skin := ecs.Get[components.Skin](w, p.entity)
	wantNear(t, mgl32.TransformCoordinate(mgl32.Vec3{1, 2, 0}, skin.Joints[hand]), mgl32.Vec3{0, 3, 0})
	wantNear(t, ecs.Get[components.Pose](w, torch).Now.Position, mgl32.Vec3{0, 4, 0})
	wantNear(t, ecs.Get[components.Transform](w, node).Apply(mgl32.Vec3{1, 0, 0}), mgl32.Vec3{0, 2, 0})
}

func TestStepHoldsEachKey(t *testing.T) {
	track := animate.Resize(0, animate.Key{At: 1, X: 1}, animate.Key{At: 2, X: 3})
	track.Interpolation = animate.Step
	wantNear(t, mgl32.Vec3{track.At(0).X(), track.At(1.9).X(), track.At(2).X()}, mgl32.Vec3{1, 1, 3})
}

func TestASocketNeedsNoOffsetAndOutlivesTheRig(t *testing.T) {
	p := newPuppet(t)
	w := p.app.World
	hat := w.SpawnChild(p.entity, ecs.With(components.At(0, 0, 0)), ecs.With(animate.Socket{Joint: hand}))
	p.step(1)
	if got := *ecs.Get[components.Transform](w, hat); got != components.At(1, 2, 0) {
		t.Errorf("the hat is at %+v", got)
	}
	p.animator().Rig = ecs.NamedAsset[animate.Rig]("not loaded yet")
	p.step(1)
	wantNear(t, ecs.Get[components.Transform](w, hat).Position, mgl32.Vec3{1, 2, 0})
}

func TestAJointNeedsNoRest(t *testing.T) {
	p := newPuppet(t)
	p.animator().Rig = ecs.AddAsset(p.app.World, "stick", animate.NewRig(animate.Joint{Parent: animate.NoJoint}))
	p.step(1)
	if got := ecs.Get[components.Skin](p.app.World, p.entity).Joints[0]; got != mgl32.Ident4() {
		t.Errorf("at rest the joint's matrix is %v", got)
	}
}
