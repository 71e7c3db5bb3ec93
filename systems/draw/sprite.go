package draw

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

const maxRepeats = 256 // of a sprite along one axis

var sprites = ecs.NewQuery[posed[components.Sprite]]()

// spriteDrawer holds the memory that drawing sprites reuses.
type spriteDrawer struct {
	painters []painter
	layers   [256]layer // by layer, as a byte
	looks    lookTable

	// These describe the frame in hand.
	canvas        *render.Canvas
	images        *ecs.AssetTable[render.Image]
	view          View
	rest          float32    // how far back toward the previous tick it is
	width, height float32    // in pixels
	cos, sin      float32    // the view's turn, times its pixels for each unit
	origin        mgl32.Vec2 // the world's, in pixels
	gridOrigin    mgl32.Vec2 // the same as the canvas has it, on a whole pixel
	shader        *render.Shader
	params        [4]float32
	drifting      bool // the sprites have parallax, and so are never at rest
}

func (d *spriteDrawer) draw(w *ecs.World, f *render.Frame) {
	if len(d.painters) == 0 && sprites.Count(w) == 0 {
		return
	}
	c := &f.Canvas
	c.Save()
	d.begin(w, f)
	for chunk := range sprites.Chunks(w) {
		d.gather(w, chunk)
	}
	painters := d.painters
	for layer := math.MinInt8; layer <= math.MaxInt8; layer++ {
		for ; len(painters) > 0 && int(painters[0].layer) == layer; painters = painters[1:] {
			c.Save()
			painters[0].system(w, f)
			c.Restore()
		}
		if l := &d.layers[uint8(layer)]; len(l.runs) > 0 {
			l.flush(c)
		}
	}
	c.Restore()
}

func (d *spriteDrawer) begin(w *ecs.World, f *render.Frame) {
	d.canvas, d.images, d.view, d.rest = &f.Canvas, ecs.Assets[render.Image](w), FrameView(w, f), 1-f.Blend
	d.width, d.height = f.Width*f.Scale, f.Height*f.Scale
	d.origin = d.canvas.Matrix().Mul3x1(d.view.ToScreen(mgl32.Vec2{}).Vec3(1)).Vec2()
	d.view.Apply(d.canvas)
	m := d.canvas.Matrix()
	d.cos, d.sin, d.gridOrigin = m[0], m[1], mgl32.Vec2{m[6], m[7]}
	clear(d.looks[:])
}

func (d *spriteDrawer) gather(w *ecs.World, chunk ecs.Chunk) {
	list, poses := ecs.Column[components.Sprite](chunk), ecs.Column[components.Pose](chunk)
	parallaxes, shaders := ecs.Column[components.Parallax](chunk), ecs.Column[components.SpriteShader](chunk)
	if parallaxes == nil && shaders == nil {
		d.add(list, poses)
		return
	}
	d.drifting = parallaxes != nil
	for i := range list {
		if shaders != nil {
			d.shader, d.params = shaders[i].Shader.Get(w), shaders[i].Params
		}
		if parallaxes != nil {
			d.addRepeated(list[i:i+1], poses[i], &parallaxes[i])
		} else {
			d.add(list[i:i+1], poses[i:i+1])
		}
	}
	d.shader, d.params, d.drifting = nil, [4]float32{}, false
}

// addRepeated adds one sprite, moved by its parallax, wherever a copy may be in sight.
func (d *spriteDrawer) addRepeated(sprite []components.Sprite, pose components.Pose, p *components.Parallax) {
	var picture look
	picture.fill(&sprite[0], d.images)
	now := pose.At(1 - d.rest)
	dx, dy := d.view.Parallax(p.Factor)
	x, y := now.Position[0]+dx, now.Position[1]+dy
	reach := mgl32.Vec2{picture.w * now.Scale[0], picture.h * now.Scale[1]}.Len() * (0.5 + sprite[0].Anchor.Len())
	seen := d.view.Bounds().Inset(-reach)
	left, columns := repeats(x, p.Repeat[0], seen.X, seen.W)
	top, rows := repeats(y, p.Repeat[1], seen.Y, seen.H)
	for i := range columns * rows {
		now.Position[0], now.Position[1] = left+float32(i%columns)*p.Repeat[0], top+float32(i/columns)*p.Repeat[1]
		d.add(sprite, []components.Pose{{Now: now, Before: now}})
	}
}

// repeats returns the first of the copies of a point that fall in a range, and their count.
func repeats(at, spacing, start, length float32) (first float32, count int) {
	if !(spacing > 0 && length > 0) {
		return at, 1
	}
	return at - spacing*floor((at-start)/spacing), int(min(length/spacing+1, maxRepeats))
}

// add turns sprites into quads. It runs for every sprite of every frame, so it is
// one loop in scalars, and what most sprites do not need is behind a branch.
func (d *spriteDrawer) add(list []components.Sprite, poses []components.Pose) {
	poses = poses[:len(list)]
	for i := range list {
		s, before, now := &list[i], &poses[i].Before, &poses[i].Now
		key := keyOf(s)
		picture := d.looks.slot(key)
		if picture.key != key {
			picture.fill(s, d.images)
		}
		scaleX := now.Scale[0] + (before.Scale[0]-now.Scale[0])*d.rest
		scaleY := now.Scale[1] + (before.Scale[1]-now.Scale[1])*d.rest
		w, h := picture.w*scaleX, picture.h*scaleY
		if s.FlipX {
			w = -w
		}
		if s.FlipY {
			h = -h
		}
		cos, sin := d.cos, d.sin
		if now.Rotation.V[2] != 0 || before.Rotation.V[2] != 0 {
			cos, sin = d.turn(&before.Rotation, &now.Rotation)
		}
		ax, ay, bx, by := cos*w, sin*w, -sin*h, cos*h

		movedX, movedY := before.Position[0]-now.Position[0], before.Position[1]-now.Position[1]
		px, py := now.Position[0]+movedX*d.rest, now.Position[1]+movedY*d.rest
		u, v := s.Anchor[0]+0.5, s.Anchor[1]+0.5
		x := d.cos*px - d.sin*py + d.origin[0] - u*ax - v*bx
		y := d.sin*px + d.cos*py + d.origin[1] - u*ay - v*by
		if s.Hidden || !inSight(x, ax, bx, d.width) || !inSight(y, ay, by, d.height) {
			continue
		}
		if movedX == 0 && movedY == 0 && sin == 0 && now.Scale == before.Scale && !d.drifting {
			x, ax = snap(x-d.origin[0]+d.gridOrigin[0], ax)
			y, by = snap(y-d.origin[1]+d.gridOrigin[1], by)
		}

		detail := float32(1)
		if scaleX != 1 || scaleY != 1 {
			detail = detailFor(max(scaleX, -scaleX, scaleY, -scaleY))
		}
		if picture.detail != detail || picture.shaded != (d.shader != nil) {
			d.findRegion(picture, detail)
		}
		region := &picture.region
		if region.Image == nil {
			continue
		}
		l := &d.layers[uint8(s.Layer)]
		if l.texture != region.Image || l.z != now.Position[2] || d.shader != nil {
			l.startRun(run{texture: region.Image, z: now.Position[2], shader: d.shader, params: d.params})
		}
		q := l.next()
		q.X, q.Y, q.AX, q.AY, q.BX, q.BY = x, y, ax, ay, bx, by
		q.U0, q.V0, q.U1, q.V1 = region.U0, region.V0, region.U1, region.V1
		setTint(q, s)
	}
}

// inSight reports whether a quad's corner and two edges, along one axis, reach the screen.
func inSight(corner, a, b, screen float32) bool {
	if corner > 0 && corner < screen {
		return true
	}
	return corner+max(a, 0)+max(b, 0) > 0 && corner+min(a, 0)+min(b, 0) < screen
}

// snap moves the edges of a sprite at rest onto the pixel grid, so that it is
// sharp and meets its neighbours exactly. The bias keeps an edge that lies half
// way from flickering with rounding as the camera moves.
func snap(start, length float32) (float32, float32) {
	const half = 0.5 + 1.0/64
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
		back = -back // the short way round
	}
	w, z := before.W*back+now.W*(1-d.rest), before.V[2]*back+now.V[2]*(1-d.rest)
	k := 2 / (w*w + z*z + 1e-30)
	cos, sin = 1-k*z*z, k*w*z
	return d.cos*cos - d.sin*sin, d.sin*cos + d.cos*sin
}

func (d *spriteDrawer) findRegion(l *look, detail float32) {
	l.detail, l.shaded = detail, d.shader != nil
	if l.image != nil {
		d.canvas.Shade(d.shader, d.params)
		l.region = d.canvas.Region(l.image, l.source, l.w*detail, l.h*detail)
		d.canvas.Shade(nil, [4]float32{})
	}
}

func setTint(q *render.Quad, s *components.Sprite) {
	q.Color = [4]uint8{255, 255, 255, 255}
	if s.Tint != (render.Color{}) || s.Additive {
		q.Color = tintOf(s)
	}
}

func tintOf(s *components.Sprite) [4]uint8 {
	tint := cmp.Or(s.Tint, render.White).Premultiplied()
	if s.Additive {
		tint[3] = 0
	}
	return tint
}
