package components

import "github.com/peteca-engine/peteca/render"

// Camera3D shows the 3D world from its entity's pose, looking down its -Z: see
// [Transform.LookingAt]. The zero value is a perspective of 60 degrees.
type Camera3D struct {
	render.Lens
	// Priority chooses among the cameras that share a [View]: the highest is used.
	Priority int32
}

// At returns the point of view of the camera when it has a given transform in world space.
func (c Camera3D) At(t Transform) render.Camera {
	return render.Camera{Position: t.Position, Rotation: t.Rotation, Lens: c.Lens}
}
