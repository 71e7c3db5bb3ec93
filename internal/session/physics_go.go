//go:build !chipmunk || !cgo

package session

import "github.com/peteca-engine/peteca/systems/physics"

const defaultPhysics = "go"

func newEngine(string) physics.Engine { return nil }
