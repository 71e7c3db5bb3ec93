// Package humanoid makes low-poly people and moves them.
//
// Describe a [Figure], [Add] it to the world, spawn its [Kit] as often as you
// like, and say in every tick how fast each one is going:
//
//	kit := humanoid.Add(w, "farmer", humanoid.Figure{Shirt: red, Trousers: blue}.Wear(humanoid.Head, hat))
//	farmer := kit.Spawn(w, components.At(0, 0, 0))
//	humanoid.Move(w, farmer, speed, airborne)
//
// A figure and its gear are one skinned mesh, drawn in one call. Use the
// plugins of packages animate and draw. For other movements, pass a [Gait] to
// [Kit.SetWalk], or [Pose]s to [Clip] or [Cycle].
package humanoid

import (
	"math"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/animate"
)

// Kit is the handles of a figure's assets, and the component that [Move] reads.
// To change how it stands or jumps, set the asset behind a handle.
type Kit struct {
	Build                 Build
	Mesh                  ecs.Asset[render.Mesh]
	Rig                   ecs.Asset[animate.Rig]
	Idle, Walk, Run, Jump ecs.Asset[animate.Clip]
	// WalkStride and RunStride are the ground that one loop of each clip covers, before scaling.
	WalkStride, RunStride float32
	// RunFrom is the speed, before scaling, at which the figure is half way from a walk to a run.
	RunFrom float32
}

// Add stores a figure's mesh, rig and clips under a name.
func Add(w *ecs.World, name string, f Figure) Kit {
	k := Kit{
		Build:   f.Build,
		Mesh:    ecs.AddAsset(w, name, f.Mesh()),
		Rig:     ecs.AddAsset(w, name, f.rig()),
		Idle:    ecs.AddAsset(w, name+"/idle", f.idle()),
		Jump:    ecs.AddAsset(w, name+"/jump", f.jump()),
		Walk:    ecs.NamedAsset[animate.Clip](name + "/walk"),
		Run:     ecs.NamedAsset[animate.Clip](name + "/run"),
		RunFrom: 2 * f.Walk().Stride,
	}
	k.SetWalk(w, f.Walk())
	k.SetRun(w, f.Run())
	return k
}

// SetWalk replaces the walk. Call it before spawning.
func (k *Kit) SetWalk(w *ecs.World, g Gait) {
	k.Walk.Set(w, k.Build.Clip(g))
	k.WalkStride = g.Stride
}

// SetRun replaces the run. Call it before spawning.
func (k *Kit) SetRun(w *ecs.World, g Gait) {
	k.Run.Set(w, k.Build.Clip(g))
	k.RunStride = g.Stride
}

// Spawn makes an idle figure with its feet at a transform. The entity has that,
// the Kit, a Model, a Skin and an [animate.Animator], and any more that is given.
func (k Kit) Spawn(w *ecs.World, at components.Transform, more ...ecs.Value) ecs.Entity {
	animator := animate.Animator{Rig: k.Rig}
	animator.Base.Play(k.Idle, 0)
	parts := []ecs.Value{ecs.With(at), ecs.With(k), ecs.With(components.Model{Mesh: k.Mesh}), ecs.With(components.Skin{}), ecs.With(animator)}
	return w.Spawn(append(parts, more...)...)
}

const (
	crossFade = 180 * time.Millisecond
	// walkFrom is the speed below which a figure's steps shorten to a stand.
	walkFrom = 0.2
	// breakInto is how far to each side of RunFrom, as a share of it, the walk and the run are mixed.
	breakInto = 0.12
)

// Move blends a figure's Base layer from its idle, its walk and its run by its speed over the
// ground, in world units a second, at a pace at which the feet do not slide.
// It reports whether a foot has just come down, for a sound or a puff of dust.
func Move(w *ecs.World, e ecs.Entity, speed float32, airborne bool) (footfall bool) {
	k, layer := ecs.Get[Kit](w, e), &ecs.Get[animate.Animator](w, e).Base
	if airborne {
		layer.Hold(k.Jump, crossFade/2)
		return false
	}
	if scale := ecs.Get[components.Transform](w, e).Scale.Z(); scale != 0 {
		speed /= scale
	}
	layer.Blend(w, animate.Blend{
		{Clip: k.Idle},
		{Clip: k.Walk, At: walkFrom, Stride: k.WalkStride},
		{Clip: k.Walk, At: max((1-breakInto)*k.RunFrom, walkFrom), Stride: k.WalkStride},
		{Clip: k.Run, At: max((1+breakInto)*k.RunFrom, walkFrom), Stride: k.RunStride},
	}, speed, crossFade)
	clip := layer.Clip().Get(w)
	if clip == nil || layer.Clip() != k.Walk && layer.Clip() != k.Run {
		return false
	}
	step, next := float32(clip.Duration/2), layer.Time()+float32(peteca.Clock(w).Delta*layer.Speed())
	return math.Floor(float64(layer.Time()/step)) != math.Floor(float64(next/step))
}
