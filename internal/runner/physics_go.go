//go:build !chipmunk || !cgo

package runner

import (
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/solver"
)

const defaultPhysics = "go"

func newEngine(string) physics.Engine { return solver.New() }
