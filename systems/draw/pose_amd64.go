package draw

import (
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/render"
)

// blendPose is blendPoseScalar in SSE2, which every amd64 processor has.
//
//go:noescape
func blendPose(m *render.Affine, pose *components.Pose, blend float32)
