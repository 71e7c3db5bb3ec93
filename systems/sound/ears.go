package sound

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/transform"
)

const (
	reach3D = 50
	// widestPan leaves the far ear something, as a head does.
	widestPan = 0.85
	// Within these shares of the listener's reach a sound moves toward the middle, so that one
	// which passes through the listener does not jump sides. In 2D that is most of the view.
	middle3D, middle2D = 0.03, 0.2
)

// An ear is a listener as it is in this tick.
type ear struct {
	at, right     mgl32.Vec3
	reach, middle float32
	flat          bool
}

type ears []ear

func appendEars(list ears, w *ecs.World) ears {
	for e, listener := range ecs.Each[Listener](w) {
		own := earOf(w, e)
		own.at, own.reach = transform.World(w, e).Position, cmp.Or(listener.Reach, own.reach)
		list = append(list, own)
	}
	if len(list) == 0 {
		list = append(list, earOf(w, 0))
	}
	return list
}

// earOf returns the ear of a camera, or else that of the main one.
func earOf(w *ecs.World, camera ecs.Entity) ear {
	view, own := draw.ViewOf(w, camera)
	if !own {
		var solid bool
		if view, solid = draw.View3D(w); !solid {
			view = draw.View2D(w)
		}
	}
	if ecs.Has[components.Camera3D](w, view.Camera) {
		t := transform.World(w, view.Camera)
		return ear{at: t.Position, right: t.Rotation.Rotate(mgl32.Vec3{1, 0, 0}), reach: reach3D, middle: middle3D}
	}
	screen := view.Viewport()
	at := view.ToWorld(screen.Center())
	right, diagonal := view.ToWorld(screen.Center().Add(mgl32.Vec2{screen.W, 0})).Sub(at), mgl32.Vec2{screen.W, screen.H}.Len()/view.Scale()
	return ear{at: at.Vec3(0), right: right.Normalize().Vec3(0), reach: 2 * diagonal, middle: middle2D, flat: true}
}

// hear returns a place's pan and distance for the ear that hears it best.
func (list ears) hear(at mgl32.Vec3, reach float32) (pan, distance float32) {
	distance = math.MaxFloat32
	for _, e := range list {
		way := at.Sub(e.at)
		if e.flat {
			way[2] = 0
		}
		if share := way.Len() / cmp.Or(reach, e.reach); share < distance {
			pan, distance = widestPan*way.Dot(e.right)/max(way.Len(), e.middle*e.reach), share
		}
	}
	return pan, distance
}
