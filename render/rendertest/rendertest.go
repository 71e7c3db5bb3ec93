// Package rendertest is the conformance suite for a [render.Renderer].
//
// [Check] draws a small scene for each feature and looks at pixels whose colour
// follows from package render's documentation. [Compare] holds whole pictures
// against another renderer's:
//
//	if err := rendertest.Check(mine); err != nil {
//		t.Error(err)
//	}
//	if err := rendertest.Compare(mine, soft.New()); err != nil {
//		t.Error(err)
//	}
//
// Scenes have names such as "2d/blur" and "3d/shadow". Each function takes the
// beginnings of names to skip, so a renderer with no 3D passes "3d". All calls
// to a renderer are made on the caller's goroutine.
//
// A renderer whose [render.Stats] count no passes is spared the scenes that need
// [render.Frame.Passes]: viewports, targets, blend modes, groups, masks, twins and effects.
//
//peteca:presentation
package rendertest

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/peteca-engine/peteca/render"
)

// Tolerance is the greatest [Difference] between two renderers that [Compare] accepts.
const Tolerance = 2

// A scene draws one or more frames on a stage, and says what they must show.
type scene struct {
	name string
	play func(*stage)
}

func perform(r render.Renderer, skip []string) (stages []*stage) {
	scenes := slices.Concat(frameScenes(), canvasScenes(), geometryScenes(), lightScenes(), materialScenes(), sheetScenes())
	if drawsPasses(r) {
		scenes = slices.Concat(scenes, passScenes(), shadingScenes(), lightMapScenes())
	}
	for _, sc := range scenes {
		if !slices.ContainsFunc(skip, func(prefix string) bool { return strings.HasPrefix(sc.name, prefix) }) {
			s := newStage(sc.name, r)
			sc.play(s)
			stages = append(stages, s)
		}
	}
	return stages
}

func drawsPasses(r render.Renderer) bool {
	return r.Render(render.NewFrame(1, 1, 1)) == nil && r.Stats().Passes > 0
}

// Check returns an error with a line for each thing that r draws wrongly.
func Check(r render.Renderer, skip ...string) error {
	var faults []error
	for _, s := range perform(r, skip) {
		faults = append(append(faults, s.failures...), s.faults...)
	}
	return errors.Join(faults...)
}

// A Picture is one frame of a scene, as a renderer drew it.
type Picture struct {
	Scene string
	Image *image.RGBA
}

// Pictures returns every frame of the suite as r draws it, to look at.
func Pictures(r render.Renderer, skip ...string) ([]Picture, error) {
	var pictures []Picture
	for _, s := range perform(r, skip) {
		if err := errors.Join(s.failures...); err != nil {
			return nil, err
		}
		for _, m := range s.pictures {
			pictures = append(pictures, Picture{s.name, m})
		}
	}
	return pictures, nil
}

// Compare returns an error with a line for each picture on which two renderers
// differ by more than [Tolerance].
func Compare(r, reference render.Renderer, skip ...string) error {
	got, err := Pictures(r, skip...)
	if err != nil {
		return err
	}
	want, err := Pictures(reference, skip...)
	if err != nil {
		return fmt.Errorf("the reference renderer failed: %w", err)
	}
	var faults []error
	for i, p := range got[:min(len(got), len(want))] { // the scenes of passes come last
		if d := Difference(p.Image, want[i].Image); d > Tolerance {
			faults = append(faults, fmt.Errorf("%s: differs from the reference by a mean of %.2f in 255, want at most %d", p.Scene, d, Tolerance))
		}
	}
	return errors.Join(faults...)
}

// Difference returns the mean difference between the red, green and blue of two
// pictures, from 0 to 255. Pictures of different sizes differ by 255.
func Difference(a, b *image.RGBA) float64 {
	size := a.Rect.Size()
	if size != b.Rect.Size() {
		return 255
	}
	var sum int64
	for y := range size.Y {
		for x := range size.X {
			p, q := a.RGBAAt(a.Rect.Min.X+x, a.Rect.Min.Y+y), b.RGBAAt(b.Rect.Min.X+x, b.Rect.Min.Y+y)
			sum += int64(gap(p.R, q.R) + gap(p.G, q.G) + gap(p.B, q.B))
		}
	}
	return float64(sum) / float64(max(1, 3*size.X*size.Y))
}

func gap(a, b uint8) int { return int(max(a, b) - min(a, b)) }
