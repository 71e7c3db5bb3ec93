//peteca:presentation

package draw

import (
	"cmp"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

var lights = ecs.NewQuery[posed[components.Light]]()

// farAway is where a directional light that is not the sun shines from, as a point.
const farAway = 1e5

// sunOf returns the brightest directional light, or zero.
func sunOf(w *ecs.World) (sun ecs.Entity) {
	var brightest float32
	for e, l := range lights.Each(w) {
		if l.It.Directional && !l.It.Hidden && l.Pose.Known() && l.It.Intensity > brightest && Shines(w, e) {
			sun, brightest = e, l.It.Intensity
		}
	}
	return sun
}

// environmentOf returns the world's environment, with the sun that an entity gives it.
func environmentOf(w *ecs.World, f *render.Frame) render.Environment {
	environment := render.Environment(*ecs.Resource[components.Environment](w))
	if e := sunOf(w); e != 0 {
		light, sun := pointOf(ecs.Get[components.Light](w, e), ecs.Get[components.Pose](w, e), f), &environment.Sun
		sun.Direction, sun.Color, sun.Intensity = light.Direction, light.Color, light.Intensity
	}
	return environment
}

func pointOf(l *components.Light, pose *components.Pose, f *render.Frame) render.PointLight {
	at, forward := pose.At(f.Blend), float32(-1)
	if at.Scale[2] < 0 { // in a mirror
		forward = 1
	}
	return render.PointLight{
		Position: at.Position, Color: cmp.Or(l.Color, render.White), Intensity: l.Intensity, Range: l.Range,
		Direction: at.Front().Mul(forward), Angle: l.Angle, InnerAngle: l.InnerAngle, InverseSquare: l.InverseSquare,
	}
}

func drawLights(w *ecs.World, f *render.Frame) {
	sun := sunOf(w)
	for e, l := range lights.Each(w) {
		if l.It.Hidden || e == sun || !l.Pose.Known() || !Shines(w, e) {
			continue
		}
		light := pointOf(l.It, l.Pose, f)
		if l.It.Directional {
			camera, _ := f.Scene.Camera()
			light = render.PointLight{Position: camera.Position.Sub(light.Direction.Mul(farAway)), Color: light.Color, Intensity: light.Intensity, Range: 100 * farAway}
		}
		f.Scene.Light(light)
	}
}
