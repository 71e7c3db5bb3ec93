//go:build !amd64

package physics

import (
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func (p plane) untouched(entities []ecs.Entity, bodies []Body, transforms []components.Transform, links []link) int {
	return p.untouchedScalar(entities, bodies, transforms, links)
}

func (s space) placeRun(moved []engine.Motion, bodies []Body, transforms []components.Transform, links []link) int {
	return s.placeRunScalar(moved, bodies, transforms, links)
}
