package solver_test

import (
	"testing"

	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/conformance"
	"github.com/peteca-engine/peteca/systems/physics/solver"
)

func TestConformance(t *testing.T) {
	conformance.Run(t, func() engine.Engine { return solver.New() })
}
