//go:build !amd64

package draw

import (
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/render"
)

func blendPose(m *render.Affine, pose *components.Pose, blend float32) {
	blendPoseScalar(m, pose, blend)
}
