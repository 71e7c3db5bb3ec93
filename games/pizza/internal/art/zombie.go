package art

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
)

// Gore is the red of a zombie's hide.
var Gore = render.Hex(0xd9302a)

// Zombie is a red, horned demon in rags. A brute is heavier, with a bull's horns.
func Zombie(brute bool) humanoid.Figure {
	hide, rags, build := Gore, render.Hex(0x3a3340), humanoid.Build{Legs: 0.95, Arms: 1.3, Bulk: 1.12, Head: 1.22}
	horn := limb(0.075, 0, 5, v3{0.12, 0.38, 0.06}, v3{0.22, 0.53, 0.08}, v3{0.24, 0.67, 0.06}, v3{0.17, 0.8, 0.1})
	if brute {
		hide, rags, build = Gore.Darken(0.1), render.Hex(0x3d3a2c), humanoid.Build{Legs: 1, Arms: 1.35, Bulk: 1.38, Head: 1.15}
		horn = limb(0.095, 0, 5, v3{0.13, 0.37, 0.04}, v3{0.34, 0.44, 0.06}, v3{0.44, 0.6, 0.1}, v3{0.38, 0.82, 0.16})
	}
	dark := hide.Darken(0.5)
	spike := func(from, to v3, radius float32) mesh.Shape { return mesh.Rod(from, to, radius, 0, 4).Color(soot) }
	tatters := func(radius float32) mesh.Shape {
		return mesh.Repeat(6, func(i int) mesh.Shape {
			return mesh.Rod(v3{0, 0, radius * 0.7}, v3{0, -0.14 - float32(0.05*float32(i%3)), radius}, 0.06, 0, 3).TurnY(1.05 * float32(i))
		}).Color(rags)
	}
	return humanoid.Figure{Build: build, Skin: hide, Sleeves: humanoid.NoSleeves, Face: humanoid.Face{Frown: 1}}.
		Wear(humanoid.Head, horn.Gradient(soot, bark.Lighten(0.12)).PairX(), snarl(hide)).
		Wear(humanoid.Chest,
			mesh.Repeat(3, func(i int) mesh.Shape {
				y := 0.27 - float32(0.14*float32(i))
				rib := block(0.13, 0.022, 0.03, dark).TurnZ(0.25).Move(0.1, float32(y*0.5)-0.04, 0.158).PairX()
				return mesh.Merge(rib, spike(v3{0, y, -0.1}, v3{0, y + 0.13, -0.36}, 0.07))
			})).
		Wear(humanoid.Hips,
			mesh.Cylinder(0.255, 0.26, 8).Scale(1, 1, 0.74).Color(rags).Move(0, -0.01, 0),
			mesh.Cylinder(0.265, 0.05, 8).Scale(1, 1, 0.75).Color(straw.Darken(0.2)).TurnZ(0.08).Move(0, 0.1, 0),
			limb(0.05, 0.02, 4, v3{0, 0, -0.15}, v3{0.05, -0.25, -0.42}, v3{0.18, -0.2, -0.68}).Color(hide),
			spike(v3{0.17, -0.21, -0.66}, v3{0.26, -0.1, -0.85}, 0.075)).
		WearPair(humanoid.LeftThigh, mesh.Cylinder(0.14, 0.28, 6).Color(rags).Move(0, -0.12, 0), tatters(0.135).Move(0, -0.24, 0)).
		WearPair(humanoid.LeftShoulder,
			mesh.Sphere(0.13, 6).Color(hide.Darken(0.12)).Move(0.01, 0, 0),
			spike(v3{0.03, 0.05, 0}, v3{0.2, 0.2, -0.06}, 0.06)).
		WearPair(humanoid.LeftElbow, mesh.Cylinder(0.085, 0.07, 6).Color(slate).Move(0, -0.23, 0)).
		WearPair(humanoid.LeftHand, mesh.Repeat(3, func(i int) mesh.Shape {
			z := 0.052 * float32(i-1)
			return limb(0.03, 0, 4, v3{0.02, -0.13, z}, v3{0.01, -0.24, 1.4 * z}, v3{-0.06, -0.33, 1.5 * z}).Color(soot)
		})).
		WearPair(humanoid.LeftFoot, mesh.Repeat(3, func(i int) mesh.Shape {
			return spike(v3{0.05 * float32(i-1), -0.06, 0.17}, v3{0.065 * float32(i-1), -0.11, 0.3}, 0.035)
		}))
}

// snarl covers the plain face: dark sockets, pointed ears and a jaw full of fangs.
func snarl(hide render.Color) mesh.Shape {
	return mesh.Merge(
		block(0.18, 0.12, 0.05, hide.Darken(0.7)).Move(0.09, 0.262, 0.198),
		block(0.2, 0.05, 0.09, hide.Darken(0.35)).TurnZ(0.36).Move(0.095, 0.318, 0.205),
		mesh.Rod(v3{0.17, 0.23, 0}, v3{0.44, 0.36, -0.04}, 0.085, 0, 4).Scale(1, 1, 0.5).Color(hide),
		block(0.13, 0.1, 0.04, soot).Move(0.065, 0.11, 0.2),
		block(0.16, 0.07, 0.24, hide.Darken(0.1)).Move(0.08, 0.035, 0.13),
		mesh.Rod(v3{0.105, 0.06, 0.232}, v3{0.12, 0.18, 0.25}, 0.028, 0, 4).Color(cream),
		mesh.Rod(v3{0.04, 0.16, 0.22}, v3{0.04, 0.1, 0.23}, 0.024, 0, 4).Color(cream),
	).PairX()
}

// Glare is a zombie's pale, slanting eyes, to be drawn unlit on its head.
func Glare() mesh.Shape {
	eye := mesh.Polygon([]mgl32.Vec2{{0.028, 0.225}, {0.135, 0.222}, {0.162, 0.312}, {0.028, 0.262}})
	return eye.Move(0, 0, 0.23).Color(render.Hex(0xfffbd0)).PairX()
}

// Lurk is a zombie's idle: hunched, heaving, and claws out.
func Lurk(b humanoid.Build) *animate.Clip {
	return humanoid.Cycle(3, func(phase float32) humanoid.Pose {
		heave, sway := peteca.Wave(2*phase), peteca.Wave(phase)
		return b.Stand(0.09+float32(0.03*heave)).Turn(humanoid.Waist, 13+float32(3*heave), 6*sway, 4*sway).Turn(humanoid.Chest, 6, 0, 0).
			Aim(humanoid.Head, -6, -12*sway, 9*peteca.Wave(phase+0.2)).
			Turn(humanoid.LeftShoulder, -22-float32(6*heave), 0, 28).Turn(humanoid.LeftElbow, -48+float32(10*sway), 0, 0).
			Turn(humanoid.RightShoulder, -22-float32(6*heave), 0, -28).Turn(humanoid.RightElbow, -48-float32(10*sway), 0, 0)
	})
}

// Shamble is a zombie's walk: lurching, with its arms out for the courier.
func Shamble() humanoid.Gait {
	return humanoid.Gait{
		Stride: 0.95, Contact: 0.62, FootHeight: 0.09, Crouch: 0.07, Lean: 15, Sway: 9,
		Style: func(p humanoid.Pose, phase float32) humanoid.Pose {
			lurch := peteca.Wave(phase)
			return p.Aim(humanoid.Head, -8, 0, 8+float32(8*lurch)).
				Turn(humanoid.LeftShoulder, -92+float32(11*lurch), 16, 0).Turn(humanoid.LeftElbow, -22, 0, 0).Turn(humanoid.LeftHand, 30, 60, 0).
				Turn(humanoid.RightShoulder, -72-float32(11*lurch), -18, 0).Turn(humanoid.RightElbow, -30, 0, 0).Turn(humanoid.RightHand, 30, -60, 0)
		},
	}
}
