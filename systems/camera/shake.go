package camera

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/vec"
)

// Shake vibrates a camera, 2D or 3D, with or without a rig, by up to size world
// units along its own X and Y, dying away over a duration. Systems see the
// camera's Transform at rest, and no hash changes. A player who asks for reduced
// motion gets no shake.
func Shake(w *ecs.World, camera ecs.Entity, size float32, d time.Duration) {
	var check setting.Check
	check.Amount("size", size)
	check.Duration("duration", d)
	if check.Passes(w, camera, "camera.Shake") && !peteca.Input(w).ReducedMotion {
		s := ecs.Resource[shakes](w)
		s.list = slices.DeleteFunc(s.list, func(old shake) bool { return old.camera == camera })
		s.list = append(s.list, shake{camera, peteca.NewTween(size, 0, d, peteca.EaseOut)})
	}
}

// shakes is a resource, as a component that came and went would reorder loops.
type shakes struct{ list []shake }

type shake struct {
	camera   ecs.Entity
	strength peteca.Tween
}

func (*shakes) Describe() ecs.Description { return ecs.About[shakes]{Class: ecs.Local} }

func shakeCameras(w *ecs.World) {
	all, tick := ecs.Resource[shakes](w), float64(peteca.Clock(w).Tick)
	all.list = slices.DeleteFunc(all.list, func(s shake) bool {
		return !s.strength.Running() || !ecs.Has[components.Transform](w, s.camera)
	})
	for i := range all.list {
		s := &all.list[i]
		s.strength.Advance(peteca.TickDuration)
		wobble := mgl32.Vec3{float32(portable.Sin(1.3 * tick)), float32(portable.Sin(float64(1.7*tick) + 1)), 0}
		t := displace(w, s.camera)
		t.Translate(vec.Rotate(t.Rotation, vec.Scale(wobble, s.strength.Value())))
	}
}
