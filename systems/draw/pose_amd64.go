package draw

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/render"
)

// The layouts that the assembly reads from go_asm.h, which lists only this package's own types.
// A scale is loaded from one number early, to stay inside the struct.
//
//nolint:unused // by the assembly
const (
	nowPose        = unsafe.Offsetof(components.Pose{}.Now)
	nowPosition    = nowPose + unsafe.Offsetof(components.Pose{}.Now.Position)
	nowRotation    = nowPose + unsafe.Offsetof(components.Pose{}.Now.Rotation)
	nowScale       = nowPose + unsafe.Offsetof(components.Pose{}.Now.Scale) - 4
	beforePosition = nowPosition - nowPose + unsafe.Offsetof(components.Pose{}.Before)
	beforeRotation = nowRotation - nowPose + unsafe.Offsetof(components.Pose{}.Before)
	beforeScale    = nowScale - nowPose + unsafe.Offsetof(components.Pose{}.Before)
	poseSize       = unsafe.Sizeof(components.Pose{})
	affineSize     = unsafe.Sizeof(render.Affine{})
	rowSize        = unsafe.Sizeof(render.Affine{}[0])
)

// blendWide blends the leading poses of at most a block eight at a time, where the processor has
// AVX2, and returns how many it did.
func blendWide(out *poseBlock, poses []components.Pose, blend float32) int {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return 0
	}
	blendEights(out, poses, blend)
	return len(poses) &^ 7
}

//go:noescape
func blendEights(out *poseBlock, poses []components.Pose, blend float32)
