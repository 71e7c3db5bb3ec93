//go:build !cgo

package bench

import (
	"testing"

	"github.com/peteca-engine/peteca/render"
)

func openGL(tb testing.TB) (r render.Renderer, finish func()) {
	tb.Skip("needs OpenGL, and so cgo")
	return nil, nil
}
