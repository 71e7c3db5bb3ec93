//go:build bullet && cgo

package bench

import (
	"testing"

	"github.com/peteca-engine/peteca/bench/bullet"
	"github.com/peteca-engine/peteca/systems/physics3d/scenes"
)

func inBullet(tb testing.TB, scene *scenes.Scene) run3D {
	r := bullet.Load(scene)
	tb.Cleanup(r.Close)
	return r
}
