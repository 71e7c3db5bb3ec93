//go:build !amd64

package draw

import (
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
)

func blendWide(*poseBlock, []components.Pose, float32) int { return 0 }

func (d *spriteDrawer) addUpright(list []components.Sprite, poses []components.Pose, entities []ecs.Entity) int {
	return d.addUprightScalar(list, poses, entities)
}
