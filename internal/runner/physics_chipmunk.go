//go:build chipmunk && cgo

package runner

import (
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/chipmunk"
	"github.com/peteca-engine/peteca/systems/physics/solver"
)

const defaultPhysics = "chipmunk"

func newEngine(name string) physics.Engine {
	if name == "chipmunk" {
		return chipmunk.New()
	}
	return solver.New()
}
