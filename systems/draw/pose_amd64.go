package draw

import (
	"golang.org/x/sys/cpu"

	"github.com/peteca-engine/peteca/components"
)

// blendWide blends the leading poses of at most a block two at a time, where the processor has
// AVX2, and returns how many it did.
func blendWide(out *poseBlock, poses []components.Pose, blend float32) int {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return 0
	}
	blendPairs(out, poses, blend)
	return len(poses) &^ 1
}

//go:noescape
func blendPairs(out *poseBlock, poses []components.Pose, blend float32)
