package character

import (
	"errors"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

var errLocalSteerer = errors.New("online, a character.Walker is not steered by this machine's camera, and its Move is X and Z: " +
	"set Absolute, or set Camera to an entity that is not local")

// steerer returns the camera that steers it, or zero. Which camera is the main one is local
// state, so that counts only where one machine, and its recording, is the whole game.
func (k *Walker) steerer(w *ecs.World) ecs.Entity {
	online := peteca.Input(w).Online()
	switch {
	case online && ecs.Has[ecs.LocalEntity](w, k.Camera):
		return 0
	case !online && k.Camera == 0:
		return mainCamera(w)
	}
	return k.Camera
}

func checkSteerers(w *ecs.World) {
	for _, k := range ecs.Each[Walker](w) {
		if !k.Absolute && k.steerer(w) == 0 && mainCamera(w) != 0 {
			peteca.Warn(w, errLocalSteerer)
		}
	}
}

// mainCamera returns the 3D camera that the screen shows first: not a mirror's, nor a map's in a corner.
func mainCamera(w *ecs.World) (camera ecs.Entity) {
	var best [3]float32
	for e, c := range ecs.Each[components.Camera3D](w) {
		rank := [3]float32{0, 1, float32(c.Priority)}
		if view, ok := ecs.Lookup[components.View](w, e); ok {
			if view.Off || view.Target != 0 {
				continue
			}
			if rank[0] = -float32(view.Order); view.Viewport != (render.Rect{}) {
				rank[1] = view.Viewport.W * view.Viewport.H
			}
		}
		if camera == 0 || slices.Compare(rank[:], best[:]) > 0 {
			camera, best = e, rank
		}
	}
	return camera
}
