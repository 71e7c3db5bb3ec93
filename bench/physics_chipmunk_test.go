//go:build chipmunk && cgo

package bench

import (
	"testing"

	"github.com/peteca-engine/peteca/systems/physics/chipmunk"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func newChipmunk(testing.TB) engine.Engine { return chipmunk.New() }
