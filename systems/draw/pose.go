//peteca:presentation

package draw

import (
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/render"
)

// poseBlock is the blended transforms of a run of entities.
type poseBlock [64]render.Affine

// blendPose sets m to pose.At(blend).Matrix(). It is written out in scalars, and divides by the
// quaternion's squared length where that normalises, because it runs for every model of a frame.
// All goes from Now, so that what stands still has exactly one matrix, by which a renderer knows it.
func blendPose(m *render.Affine, pose *components.Pose, blend float32) {
	a, b := &pose.Before, &pose.Now
	rest := 1 - blend
	p, q, side := &a.Rotation, &b.Rotation, float32(1)
	if p.W*q.W+p.V[0]*q.V[0]+p.V[1]*q.V[1]+p.V[2]*q.V[2] < 0 {
		side = -1 // the short way around
	}
	w, x, y, z := p.W*side-q.W, p.V[0]*side-q.V[0], p.V[1]*side-q.V[1], p.V[2]*side-q.V[2]
	k := 2 / (1 - rest*blend*(w*w+x*x+y*y+z*z)) // two over the squared length of a blend of unit quaternions
	w, x, y, z = q.W+w*rest, q.V[0]+x*rest, q.V[1]+y*rest, q.V[2]+z*rest
	kx, ky, kz := k*x, k*y, k*z

	s := b.Scale[0] + (a.Scale[0]-b.Scale[0])*rest
	m[0][0], m[1][0], m[2][0] = (1-ky*y-kz*z)*s, (kx*y+kz*w)*s, (kx*z-ky*w)*s
	s = b.Scale[1] + (a.Scale[1]-b.Scale[1])*rest
	m[0][1], m[1][1], m[2][1] = (kx*y-kz*w)*s, (1-kx*x-kz*z)*s, (ky*z+kx*w)*s
	s = b.Scale[2] + (a.Scale[2]-b.Scale[2])*rest
	m[0][2], m[1][2], m[2][2] = (kx*z+ky*w)*s, (ky*z-kx*w)*s, (1-kx*x-ky*y)*s

	m[0][3] = b.Position[0] + (a.Position[0]-b.Position[0])*rest
	m[1][3] = b.Position[1] + (a.Position[1]-b.Position[1])*rest
	m[2][3] = b.Position[2] + (a.Position[2]-b.Position[2])*rest
}

// blendPoses is blendPose for at most a block of poses.
func blendPoses(out *poseBlock, poses []components.Pose, blend float32) {
	for i := blendWide(out, poses, blend); i < len(poses); i++ {
		blendPose(&out[i], &poses[i], blend)
	}
}
