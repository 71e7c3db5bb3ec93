package effect

import (
	"cmp"
	"time"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/post"
)

// trails holds each camera's last picture. It is a frame's own, as some frames are never shown.
type trails map[ecs.Entity]*history

type history struct {
	post.Trail
	used bool // in this frame
}

func trail(w *ecs.World, f *render.Frame, camera ecs.Entity, picture *render.Image) *render.Image {
	all := render.Cache[trails](&f.Canvas)
	if *all == nil {
		*all = trails{}
	}
	h := (*all)[camera]
	if h == nil {
		h = new(history)
		(*all)[camera] = h
	}
	h.used = true
	return h.Apply(f, picture, cmp.Or(ecs.Get[Trail](w, camera).Fade, time.Second/2))
}

//peteca:presentation
func forgetTrails(_ *ecs.World, f *render.Frame) {
	all := *render.Cache[trails](&f.Canvas)
	for camera, h := range all {
		if !h.used {
			h.Release()
			delete(all, camera)
		}
		h.used = false
	}
}
