// Package camera moves cameras. Each rig is a component for the camera's own
// entity, which the plugin places in the stage Late, after bodies have moved.
//
// [Follow] keeps a 2D camera on a target. [Chase] and [TopDown] do so in 3D, where
// the lens's MinHorizontalFOV keeps the sides in view in a narrow window. [Turn]
// stands still, turns in steps and zooms to objects. [FirstPerson] sees through a target's
// eyes. [Look] lets the player turn it, or orbit a Chase. [Shake] shakes any camera.
//
// A camera may be an [ecs.LocalEntity]. On one that is not, a rig keeps what depends
// on the window, or on a wish for reduced motion, out of the Transform and the hash.
package camera

import (
	"math"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/transform"
)

// Plugin moves every camera that has a rig.
func Plugin(app *peteca.App) {
	w := app.World
	app.Use(transform.Plugin)
	w.Register(ecs.TypeOf[Follow](), ecs.TypeOf[Chase](), ecs.TypeOf[TopDown](), ecs.TypeOf[Turn](), ecs.TypeOf[FirstPerson](), ecs.TypeOf[Look]())
	w.Forget("camera.shaking") // a component in version 1 worlds
	solid.KeepFormer(w)
	ecs.Attach(w, &restingPlaces{})
	app.On(peteca.Late, follow, chase, hover, turn)
	app.On(peteca.Last, jolt).Before(transform.Propagate)
	app.On(peteca.Last, steady).After(transform.Propagate)

	w.OnSave(0, storeMargins)
	w.OnLoad(0, restoreMargins)
	w.OnLoad(0, func(f *ecs.File) error {
		f.Then(func() { *ecs.Resource[shakes](w) = shakes{} })
		return nil
	})
	// A load takes poses between these two, after the game's AfterLoad systems.
	w.OnLoad(math.MaxInt-1, func(f *ecs.File) error {
		f.Then(func() {
			cutLocalCameras(w)
			frameTurners(w)
		})
		return nil
	})
	w.OnLoad(math.MaxInt, func(f *ecs.File) error {
		f.Then(func() { steady(w) })
		return nil
	})
}

// rig describes a component that moves its entity's Transform.
func rig[T any](more ...ecs.Type) ecs.Description {
	return ecs.About[T]{Needs: append(more, ecs.TypeOf[components.Transform]()), Plugin: "camera.Plugin"}
}

var localCameras = ecs.NewQuery[struct {
	*components.Transform
	*components.Pose
	Follow  *Follow      `ecs:"optional"`
	Chase   *Chase       `ecs:"optional"`
	TopDown *TopDown     `ecs:"optional"`
	Eyes    *FirstPerson `ecs:"optional"`
}](ecs.Contains[ecs.LocalEntity]())

// cutLocalCameras takes the cameras that a load has kept to where it has put their targets.
func cutLocalCameras(w *ecs.World) {
	for e, c := range localCameras.Each(w) {
		switch {
		case c.Follow != nil:
			c.Follow.Cut()
			c.Follow.place(w, e, c.Transform)
		case c.Chase != nil:
			c.Chase.Cut()
			c.Chase.place(w, e, c.Transform)
		case c.TopDown != nil:
			c.TopDown.Cut()
			c.TopDown.place(w, e, c.Transform)
		case c.Eyes != nil:
			c.Eyes.Cut()
			c.Eyes.place(w, e, c.Transform)
		default:
			continue
		}
		*c.Pose = components.Pose{}
	}
}

// restingPlaces holds the Transforms of the cameras that are displaced just while
// their poses are taken. Poses are not hashed, so they can hold what is local.
type restingPlaces struct{ list []restingPlace }

type restingPlace struct {
	camera ecs.Entity
	at     components.Transform
}

// displace returns a camera's Transform, to be changed until steady runs.
func displace(w *ecs.World, camera ecs.Entity) *components.Transform {
	t, places := ecs.Get[components.Transform](w, camera), ecs.Attached[restingPlaces](w)
	places.list = append(places.list, restingPlace{camera, *t})
	return t
}

func jolt(w *ecs.World) {
	frameTurners(w)
	shakeCameras(w)
}

func steady(w *ecs.World) {
	places := ecs.Attached[restingPlaces](w)
	for _, place := range slices.Backward(places.list) {
		if t, ok := ecs.Lookup[components.Transform](w, place.camera); ok {
			*t = place.at
		}
	}
	places.list = places.list[:0]
}
