//go:build !bullet || !cgo

package bench

import (
	"testing"

	"github.com/peteca-engine/peteca/systems/physics3d/scenes"
)

func inBullet(tb testing.TB, _ *scenes.Scene) run3D {
	tb.Skip("Bullet needs cgo and -tags bullet")
	return nil
}
