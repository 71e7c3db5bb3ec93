package render

import "github.com/go-gl/mathgl/mgl32"

// plainView is the space that both the camera and the sun see, laid out so that a point is tested
// against all its sides at once. With q the point's (x, y) in the camera's clip space and then in
// the sun's, the point is inside if no |q[i]| exceeds slope[i]*depth + reach[i].
type plainView struct {
	columns      [4]mgl32.Vec4 // q = columns * (x, y, z, 1)
	slope, reach mgl32.Vec4
	ahead        mgl32.Vec4
	far          float32
}

func (s *Scene) plainView() plainView {
	v := plainView{ahead: s.ahead, slope: mgl32.Vec4{1, 1, 0, 0}, reach: mgl32.Vec4{0, 0, 1, 1}}
	if s.camera.orthographic() {
		v.slope, v.reach = mgl32.Vec4{}, mgl32.Vec4{1, 1, 1, 1}
	}
	_, v.far = s.camera.depths()
	for i := range v.columns {
		eye, sun := s.pass.ViewProjection.Col(i), s.pass.Shadow.Matrix.Col(i)
		v.columns[i] = mgl32.Vec4{eye[0], eye[1], sun[0], sun[1]}
	}
	return v
}

// plainRunScalar counts the leading instances that need no closer look: they are opaque, not
// mirrored, no nearer than a given depth, and have their origin inside v. It makes the unset tints
// that it meets white.
func plainRunScalar(v *plainView, list []Instance, nearest float32) int {
	for i := range list {
		instance := &list[i]
		instance.Tint = instance.Tint.orWhite()
		m := &instance.Transform
		origin := sphere{x: m[0][3], y: m[1][3], z: m[2][3]}
		depth := origin.above(&v.ahead)
		if !(depth >= nearest && depth < v.far) || instance.Tint.A != 255 || m.mirrors() {
			return i
		}
		for side := range 4 {
			q := v.columns[0][side]*origin.x + v.columns[1][side]*origin.y + v.columns[2][side]*origin.z + v.columns[3][side]
			if limit := v.slope[side]*depth + v.reach[side]; q*q > limit*limit {
				return i
			}
		}
	}
	return len(list)
}
