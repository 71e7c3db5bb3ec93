//go:build !amd64

package draw

import "github.com/peteca-engine/peteca/components"

func blendWide(*poseBlock, []components.Pose, float32) int { return 0 }
