package main

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/rendertest"
	"github.com/peteca-engine/peteca/render/soft"
)

func TestConformance(t *testing.T) {
	r, unsupported := &terminal{out: bufio.NewWriter(io.Discard)}, []string{"3d", "2d/blur"}
	if err := rendertest.Check(r, unsupported...); err != nil {
		t.Error(err)
	}
	if err := rendertest.Compare(r, soft.New(), unsupported...); err != nil {
		t.Error(err)
	}
}

func TestACellHoldsTwoPixels(t *testing.T) {
	var screen strings.Builder
	f := render.NewFrame(1, 2, 1)
	f.Clear = render.Hex(0x010203)
	f.Canvas.Rect(render.XYWH(0, 0, 1, 1), render.Hex(0xff8000))
	if err := (&terminal{out: bufio.NewWriter(&screen)}).Render(f); err != nil {
		t.Fatal(err)
	}
	if want := "\x1b[H\x1b[38;2;255;128;0;48;2;1;2;3m▀\x1b[0m\n"; screen.String() != want {
		t.Errorf("wrote %q, want %q", screen.String(), want)
	}
}
