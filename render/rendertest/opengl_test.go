//go:build cgo

package rendertest_test

import (
	"testing"

	"github.com/peteca-engine/peteca/internal/gltest"
	"github.com/peteca-engine/peteca/platform/desktop"
	"github.com/peteca-engine/peteca/render/opengl"
	"github.com/peteca-engine/peteca/render/rendertest"
	"github.com/peteca-engine/peteca/render/soft"
)

func TestOpenGLConformsAndMatchesSoft(t *testing.T) {
	gltest.Open(t, desktop.Open, desktop.Options{Width: 64, Height: 64, Scale: 1})
	gl, err := opengl.NewOffscreen()
	if err != nil {
		t.Fatal(err)
	}
	defer gl.Close()
	if err := rendertest.Check(gl); err != nil {
		t.Error(err)
	}
	if gl.Stats().Passes == 0 {
		t.Error("it counts no passes, so their scenes were left out")
	}
	if err := rendertest.Compare(gl, soft.New()); err != nil {
		t.Error(err)
	}
}
