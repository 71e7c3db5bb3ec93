//go:build !chipmunk || !cgo

package bench

import (
	"testing"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func newChipmunk(tb testing.TB) engine.Engine {
	tb.Skip("Chipmunk is not compiled in: build with cgo and -tags chipmunk")
	return nil
}
