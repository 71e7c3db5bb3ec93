package draw

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// The layouts that the assembly reads, besides those of a pose.
//
//nolint:unused // by the assembly
const (
	spriteSize = unsafe.Sizeof(components.Sprite{})
	spriteKey  = unsafe.Offsetof(components.Sprite{}.Image)
	quadSize   = unsafe.Sizeof(render.Quad{})
	quadWidth  = unsafe.Offsetof(render.Quad{}.AX)
	quadHeight = unsafe.Offsetof(render.Quad{}.BY)
	quadColor  = unsafe.Offsetof(render.Quad{}.Color)
)

func (d *spriteDrawer) addUpright(list []components.Sprite, poses []components.Pose, entities []ecs.Entity) int {
	if !cpu.X86.HasAVX2 {
		return d.addUprightScalar(list, poses, entities)
	}
	return addUprightWide(d, list, &poses[0], &entities[0])
}

// addUprightWide is addUprightScalar in a third of the instructions.
//
//go:noescape
func addUprightWide(d *spriteDrawer, list []components.Sprite, poses *components.Pose, entities *ecs.Entity) int
