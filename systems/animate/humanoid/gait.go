package humanoid

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/systems/animate"
)

// Gait is a way of walking, from which a clip is worked out whose feet do not slide.
type Gait struct {
	// Stride is the ground that two steps cover.
	Stride float32
	// Contact is the share of the time that each foot is down. Below a half, it is a run.
	Contact float32
	// FootHeight is how high a foot rises, and Crouch how far the hips sink.
	FootHeight, Crouch float32
	// Lean bows the trunk, Sway rocks it from side to side, Swing swings the
	// arms and Elbows bends them, all in degrees.
	Lean, Sway, Swing, Elbows float32
	// Style, if set, changes each pose afterwards: a lolling head, arms held out.
	Style func(p Pose, phase float32) Pose
}

// Walk returns an easy walk for this build.
func (b Build) Walk() Gait {
	return Gait{Stride: 1.4 * b.filled().Legs, Contact: 0.52, FootHeight: 0.13, Crouch: 0.02, Lean: 4, Sway: 2, Swing: 30, Elbows: 22}
}

// Run returns a run for this build.
func (b Build) Run() Gait {
	return Gait{Stride: 2.7 * b.filled().Legs, Contact: 0.28, FootHeight: 0.32, Crouch: 0.06, Lean: 14, Sway: 2, Swing: 48, Elbows: 85}
}

// Clip returns two steps of a gait, lasting one second. The left foot lands at
// 0 and the right at 0.5.
func (b Build) Clip(g Gait) *animate.Clip {
	leg := float32(2 * legBone * b.filled().Legs)
	step := min(g.Stride*g.Contact/2, 0.8*leg)
	dip := leg - float32(math.Sqrt(float64(float32(leg*leg)-float32(step*step)))) // what a foot at full stretch asks of the hips
	return Cycle(1, func(phase float32) Pose {
		swing := peteca.Wave(phase + 0.25)                             // 1 when the left foot is ahead
		over := float32((1 + peteca.Wave(2*phase-g.Contact+0.25)) / 2) // 1 when the hips pass over a foot
		sink := g.Crouch + float32(dip*(1-over))
		if g.Contact < 0.5 {
			sink = g.Crouch + float32(dip*over*0.8) // a runner is lowest on the ground, and highest in flight
		}
		p := b.Rest().Shift(0, -sink, 0).
			Turn(Hips, 0, -6*swing, 0).
			Turn(Waist, g.Lean, 5*swing, -g.Sway*peteca.Wave(phase)).
			Turn(Chest, 0, 8*swing, 0).
			Aim(Head, g.Lean/4, 0, 0).
			Turn(LeftShoulder, g.Swing*swing, 0, 8).Turn(LeftElbow, -g.Elbows+float32(10*swing), 0, 0).
			Turn(RightShoulder, -g.Swing*swing, 0, -8).Turn(RightElbow, -g.Elbows-float32(10*swing), 0, 0)
		p = g.step(p, LeftFoot, phase)
		p = g.step(p, RightFoot, float32(math.Mod(float64(phase)+0.5, 1)))
		if g.Style != nil {
			p = g.Style(p, phase)
		}
		return p
	})
}

// step places a foot that landed at phase 0.
func (g Gait) step(p Pose, foot int, phase float32) Pose {
	ankle, half := p.build.Rest().Place(foot).Position, float32(g.Stride*g.Contact/2)
	if phase < g.Contact {
		ankle[2] = half - float32(g.Stride*phase)
		return p.Reach(foot, ankle).Aim(foot, 0, 0, 0)
	}
	t := (phase - g.Contact) / (1 - g.Contact)
	ankle[1] += float32(g.FootHeight * peteca.Wave(t/2) * (1.4 - float32(0.8*t)))
	ankle[2] = float32(-half*peteca.Wave(float32(t/2)+0.25)) - float32(0.5*g.FootHeight*peteca.Wave(t))
	return p.Reach(foot, ankle).Aim(foot, float32(110*g.FootHeight*peteca.Wave(t))+float32(90*g.FootHeight*peteca.Wave(t/2)), 0, 0)
}

// Stand returns a relaxed pose, feet apart, with the hips lowered by crouch.
func (b Build) Stand(crouch float32) Pose {
	p := b.Rest().Shift(0, -crouch, 0).
		Turn(LeftShoulder, 4, 0, 9).Turn(LeftElbow, -18, 0, 0).
		Turn(RightShoulder, 4, 0, -9).Turn(RightElbow, -18, 0, 0)
	x := b.Rest().Place(LeftFoot).Position.X() + 0.04
	return p.Reach(LeftFoot, mgl32.Vec3{x, ankleHeight, 0.05}).Aim(LeftFoot, 0, 10, 0).
		Reach(RightFoot, mgl32.Vec3{-x, ankleHeight, -0.04}).Aim(RightFoot, 0, -14, 0)
}

// idle returns a loop of breathing and looking about.
func (b Build) idle() *animate.Clip {
	return Cycle(4, func(phase float32) Pose {
		breath := peteca.Wave(2 * phase)
		return b.Stand(0.025-float32(0.015*breath)).Turn(Waist, 1, 3*peteca.Wave(phase), 0).Turn(Chest, -2*breath, 0, 0).
			Turn(Head, 2*breath, 10*peteca.Wave(phase), 0)
	})
}

// jump returns a leap that ends ready to land, to be held while in the air.
func (b Build) jump() *animate.Clip {
	leap := func(tuck, arms float32) Pose {
		return b.Rest().Turn(Waist, 10*tuck, 0, 0).
			Turn(LeftThigh, -70*tuck, 0, 5).Turn(LeftKnee, 90*tuck, 0, 0).Turn(LeftFoot, 15, 0, 0).
			Turn(RightThigh, 10*tuck, 0, -5).Turn(RightKnee, 75*tuck, 0, 0).Turn(RightFoot, 25, 0, 0).
			Turn(LeftShoulder, 25*tuck, 0, arms).Turn(LeftElbow, -45, 0, 0).
			Turn(RightShoulder, -45*tuck, 0, -arms).Turn(RightElbow, -55, 0, 0)
	}
	return Clip(leap(0.2, 15).At(0), leap(1, 35).At(0.25), leap(0.35, 55).At(0.6))
}
