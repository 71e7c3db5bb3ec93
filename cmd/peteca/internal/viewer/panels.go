package viewer

import (
	"fmt"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/gltf"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/model"
	"github.com/peteca-engine/peteca/systems/ui"
)

// counts is what a model's nodes show.
type counts struct{ vertices, triangles int }

func countOf(m *model.Model) (c counts) {
	for _, node := range m.Data.Nodes {
		if node.Mesh == gltf.None {
			continue
		}
		for _, part := range m.Data.Meshes[node.Mesh].Parts {
			if c.vertices += len(part.Mesh.Vertices); part.Mesh.Primitive == render.Triangles {
				c.triangles += len(part.Mesh.Indices) / 3
			}
		}
	}
	return c
}

func several(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

func showModelPanels(w *ecs.World, f file) {
	u, e := ui.For(w), ecs.Resource[exhibit](w)
	m, clips := e.Asset.Get(w), e.clips(w)
	hint := "Drag to orbit · Shift-drag to pan · Wheel to zoom · F to frame"
	if u.Touch() {
		hint = "Drag to orbit · Pinch to zoom"
	}
	u.Anchor(ui.TopLeft).Pad(16).Gap(2).Do(func() {
		u.Heading(f.base()).Lines(1).Outline(2, backdrop())
		u.Caption(fmt.Sprintf("%s · %s · %.3g × %.3g × %.3g",
			several(countOf(m).triangles, "triangle"), several(len(m.Data.Nodes), "node"), e.Size[0], e.Size[1], e.Size[2])).Color(u.Theme.Text).Outline(2, backdrop())
	})
	switch {
	case len(clips) == 0:
		showHint(u, hint)
	case u.Viewport().X() < 1.3*u.Viewport().Y(): // a side panel would hide the model
		u.Anchor(ui.Bottom).Pad(12).Do(func() {
			u.Panel().Width(u.Viewport().X() - 24).Pad(8).Gap(8).Do(func() {
				u.Row().Gap(8).Do(func() {
					pauseButton(u, e)
					u.ScrollRow("Clips").Grow().Gap(4).Do(func() { clipButtons(u, e, clips) })
				})
			})
		})
	default:
		showHint(u, hint+" · N, P for clips")
		u.Anchor(ui.TopRight).Pad(16).Do(func() {
			u.Panel().Width(min(240, u.Viewport().X()/4)).Pad(10).Gap(8).Do(func() {
				u.Scroll("Clips").MaxHeight(u.Viewport().Y() - 150).Gap(2).Do(func() { clipButtons(u, e, clips) })
				playback(w, u, e)
			})
		})
	}
}

func showHint(u *ui.UI, hint string) {
	if u.Viewport().Y() < 480 { // it would hide the model's feet
		return
	}
	u.Anchor(ui.BottomLeft).Pad(12).Do(func() { u.Panel().Pad(6, 12).Solid(false).Do(func() { u.Caption(hint) }) })
}

func pauseButton(u *ui.UI, e *exhibit) {
	icon, label := ui.IconPause, "Pause"
	if e.Paused {
		icon, label = ui.IconPlay, "Play"
	}
	if u.IconButton(icon, label).Key("pause").Disabled(e.Clip == 0).Clicked() {
		e.Paused = !e.Paused
	}
}

func clipButtons(u *ui.UI, e *exhibit, clips []string) {
	for i, name := range append([]string{"Rest pose"}, clips...) {
		if u.Button(name).Index(i).Quiet().Selected(i == e.Clip).WhenSelected(func(n ui.Node) { n.Fill(u.Theme.Accent.Fade(0.45)) }).Clicked() {
			e.Clip, e.Paused = i, false
		}
	}
}

func playback(w *ecs.World, u *ui.UI, e *exhibit) {
	layer := &ecs.Get[animate.Animator](w, e.Model).Base
	var played float32
	if clip := layer.Clip().Get(w); clip != nil && clip.Duration > 0 {
		played = layer.Time() / clip.Duration
	}
	u.Row().Gap(8).Align(ui.Center).Do(func() {
		pauseButton(u, e)
		u.Progress("Played", played).Grow()
	})
}
