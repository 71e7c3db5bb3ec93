//go:build !amd64

package draw

import "github.com/peteca-engine/peteca/components"

func blendPoses(out *poseBlock, poses []components.Pose, blend float32) {
	for i := range poses {
		blendPose(&out[i], &poses[i], blend)
	}
}
