//go:build chipmunk && cgo

package session

import (
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/chipmunk"
)

const defaultPhysics = "chipmunk"

func newEngine(string) physics.Engine { return chipmunk.New() }
