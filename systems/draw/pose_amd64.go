package draw

import "github.com/peteca-engine/peteca/components"

// blendPoses is blendPose for at most a block of poses, in SSE2, which every amd64 processor has.
//
//go:noescape
func blendPoses(out *poseBlock, poses []components.Pose, blend float32)
