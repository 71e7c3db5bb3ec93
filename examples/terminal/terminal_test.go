package main

import (
	"bufio"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render/rendertest"
	"github.com/peteca-engine/peteca/render/soft"
)

func TestConformance(t *testing.T) {
	r, unsupported := &renderer{}, []string{"3d", "2d/blur"}
	if err := rendertest.Check(r, unsupported...); err != nil {
		t.Error(err)
	}
	if r.Stats().Passes == 0 {
		t.Error("it counts no passes, so their scenes were left out")
	}
	if err := rendertest.Compare(r, soft.New(), unsupported...); err != nil {
		t.Error(err)
	}
}

func TestACellHoldsTwoPixelsAndIsWrittenWhenItChanges(t *testing.T) {
	var sent strings.Builder
	s, picture := screen{out: bufio.NewWriter(&sent)}, image.NewRGBA(image.Rect(0, 0, 1, 2))
	picture.SetRGBA(0, 0, color.RGBA{255, 128, 0, 255})
	picture.SetRGBA(0, 1, color.RGBA{1, 2, 3, 255})
	s.resize(1, 1)
	s.Blit(picture)
	s.Blit(picture)
	if want := "\x1b[1;1H\x1b[38;2;255;128;0;48;2;1;2;3m▀"; s.out.Flush() != nil || sent.String() != want {
		t.Errorf("wrote %q, want %q", sent.String(), want)
	}
}

func TestARunGoesOnThroughAJumpAndEndsByItself(t *testing.T) {
	var (
		k       keyboard
		tick    input.Tick
		state   input.State
		changes []string
	)
	for i := range 100 {
		k.parse([]byte(map[int]string{0: "\x1b[C", 20: " ", 80: "\x1b[D", 85: "\x1b[B"}[i]), mgl32.Vec2{})
		k.releaseIdleKeys()
		k.queue.Next(&tick)
		state.Apply(&tick)
		for _, key := range []input.Key{input.KeyRight, input.KeyLeft} {
			if state.KeyPressed(key) || state.KeyReleased(key) {
				changes = append(changes, fmt.Sprint(i, " ", key))
			}
		}
	}
	if want := []string{"0 Right", "52 Right", "80 Left", "85 Left"}; !slices.Equal(changes, want) {
		t.Errorf("got %q, want %q", changes, want)
	}
}

func TestAClickLandsInTheMiddleOfItsCell(t *testing.T) {
	var (
		k    keyboard
		tick input.Tick
	)
	k.parse([]byte("\x1b[15~\x1b[<0;3;2M"), mgl32.Vec2{10, 20})
	if k.queue.Next(&tick); !slices.Equal(tick.Pointers, []input.PointerEvent{{Position: mgl32.Vec2{25, 30}}}) || len(tick.Keys) > 0 || tick.Text != "" {
		t.Errorf("got %+v", tick)
	}
}
