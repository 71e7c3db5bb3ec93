//peteca:presentation

package draw

import (
	"math"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// add turns any sprite into a quad of its layer.
func (d *spriteDrawer) add(s *components.Sprite, pose *components.Pose) {
	before, now := &pose.Before, &pose.Now
	scaleX, scaleY := d.blend(before.Scale[0], now.Scale[0]), d.blend(before.Scale[1], now.Scale[1])
	detail := detailFor(max(magnitude(scaleX), magnitude(scaleY)))
	picture := d.lookOf(s, detail)
	if s.Hidden || picture.image == nil {
		return
	}
	cos, sin := d.turn(&before.Rotation, &now.Rotation)
	w, h := picture.w*scaleX, picture.h*scaleY
	ax, ay, bx, by := cos*w, sin*w, -sin*h, cos*h
	px, py := d.blend(before.Position[0], now.Position[0]), d.blend(before.Position[1], now.Position[1])
	u, v := s.Anchor[0]+0.5, s.Anchor[1]+0.5
	x := d.origin[0] - u*ax - v*bx + (d.cos*px - d.sin*py)
	y := d.origin[1] - u*ay - v*by + (d.sin*px + d.cos*py)
	if !inSight(x, ax, bx, d.width) || !inSight(y, ay, by, d.height) {
		return
	}
	if picture.texture == nil {
		if d.findTexture(picture, detail); picture.texture == nil {
			return
		}
	}
	l := picture.layer
	if l.texture != picture.texture || l.z != now.Position[2] || d.special() {
		l.startRun(run{texture: picture.texture, z: now.Position[2], finish: d.finish})
	}
	l.add(picture.quad, d.rank)
	q := &l.quads[len(l.quads)-1]
	q.X, q.Y, q.AX, q.AY, q.BX, q.BY = x, y, ax, ay, bx, by
	if sin == 0 && !d.drifting && atRest(pose) && now.Scale == before.Scale {
		d.snap(q)
	}
	if isTinted(s) {
		q.Color = tintOf(s.Tint, s.Additive)
	}
	if d.slices != nil {
		d.slice(picture, detail)
	}
}

// addPlain is add for as long as the sprites are unturned, unscaled and in a look
// and a run that are ready, and returns how many those were. Most sprites are so,
// and copying their look's quad takes a fraction of the time.
func (d *spriteDrawer) addPlain(list []components.Sprite, poses []components.Pose, entities []ecs.Entity) int {
	if d.sin != 0 || bends(&poses[0].Now) != 0 {
		return 0
	}
	return d.addUpright(list, poses[:len(list)], entities[:len(list)])
}

// addUprightScalar is addPlain, in a view that is not turned.
func (d *spriteDrawer) addUprightScalar(list []components.Sprite, poses []components.Pose, entities []ecs.Entity) int {
	poses, entities = poses[:len(list)], entities[:len(list)]
	for i := range list {
		s, pose := &list[i], &poses[i]
		if bends(&pose.Now)|bends(&pose.Before) != 0 {
			return i
		}
		key := keyOf(s)
		slot := key.slot(0)
		picture := &d.looks[slot]
		if !picture.key.is(key) {
			if picture = &d.looks[slot^1]; !picture.key.is(key) {
				return i
			}
		}
		x := picture.quad.X + d.cos*d.blend(pose.Before.Position[0], pose.Now.Position[0])
		y := picture.quad.Y + d.cos*d.blend(pose.Before.Position[1], pose.Now.Position[1])
		if !(x > picture.lo[0] && x < picture.hi[0] && y > picture.lo[1] && y < picture.hi[1]) {
			continue
		}
		l := picture.layer
		n := len(l.quads)
		if picture.variant != 0 || l.texture != picture.texture || l.texture == nil || l.z != pose.Now.Position[2] || n >= len(l.ranks) {
			return i
		}
		l.ranks[n] = rankOf(entities[i])
		l.quads = l.quads[:n+1]
		q := &l.quads[n]
		*q = picture.quad
		q.X, q.Y = x, y
		if isTinted(s) {
			q.Color = tintOf(s.Tint, s.Additive)
		}
		if atRest(pose) {
			d.snap(q)
		}
	}
	return len(list)
}

// xy returns the bits of a vector's first two numbers, in one load.
func xy(v *mgl32.Vec3) uint64 { return *(*uint64)(unsafe.Pointer(v)) }

// bends is zero if a transform neither turns nor scales in 2D.
func bends(t *components.Transform) uint64 {
	return uint64(math.Float32bits(t.Rotation.V[2])) | (xy(&t.Scale) ^ (oneBits<<32 | oneBits))
}

func atRest(p *components.Pose) bool { return xy(&p.Before.Position) == xy(&p.Now.Position) }

// blend starts from now, so that what stands still is in one place at every blend.
func (d *spriteDrawer) blend(before, now float32) float32 { return now + (before-now)*d.rest }

// inSight reports whether a quad's corner and two edges, along one axis, reach the screen.
func inSight(corner, a, b, screen float32) bool {
	middle, reach := corner+(a+b)/2, (magnitude(a)+magnitude(b))/2
	return middle+reach > 0 && middle-reach < screen
}

// magnitude has no branch to mispredict.
func magnitude(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// snap moves the edges of an upright sprite at rest onto the pixel grid, so that
// it is sharp, meets its neighbours exactly, and scrolls with what the canvas draws.
func (d *spriteDrawer) snap(q *render.Quad) {
	q.X, q.AX = snapSpan(q.X-d.origin[0]+d.gridOrigin[0], q.AX)
	q.Y, q.BY = snapSpan(q.Y-d.origin[1]+d.gridOrigin[1], q.BY)
}

func snapSpan(start, length float32) (float32, float32) {
	const half = 0.5 + 1.0/64 // an edge half way must not flicker as the camera moves
	from, to := floor(start+half), floor(start+length+half)
	if from == to {
		return start, length
	}
	return from, to - from
}

// turn returns the view's cos and sin, turned by the blend of two rotations about Z.
func (d *spriteDrawer) turn(before, now *mgl32.Quat) (cos, sin float32) {
	back := d.rest
	if before.W*now.W+before.V[2]*now.V[2] < 0 {
		back = -back // the short way around
	}
	w, z := before.W*back+now.W*(1-d.rest), before.V[2]*back+now.V[2]*(1-d.rest)
	k := 2 / (w*w + z*z + 1e-30)
	cos, sin = 1-k*z*z, k*w*z
	return d.cos*cos - d.sin*sin, d.sin*cos + d.cos*sin
}

func isTinted(s *components.Sprite) bool { return *(*uint32)(unsafe.Pointer(&s.Tint)) != 0 }

func tintOf(tint render.Color, additive bool) [4]uint8 {
	color := tint.Premultiplied()
	if additive {
		color[3] = 0
	}
	return color
}
