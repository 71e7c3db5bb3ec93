//peteca:presentation

package draw

import (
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
	director *director
	painters []painter
	layers   [256]layer // by layer, as a byte
	looks    lookTable
	ranker   ranker

	// These describe the frame in hand.
	canvas        *render.Canvas
	images        *ecs.AssetTable[render.Image]
	view          View
	rest          float32    // how far back toward the previous tick it is
	width, height float32    // in pixels
	cos, sin      float32    // the view's turn, times its pixels for each unit
	origin        mgl32.Vec2 // the world's, in pixels
	gridOrigin    mgl32.Vec2 // the same as the canvas has it, on a whole pixel
	slices        *components.NineSlice
	scrolls       [2]bool // the camera is moving along an axis
	finish                // of the sprite in hand
	rank          uint32  // of the sprite in hand
	drifting      bool    // the sprites have parallax, and so are never at rest
}

func (d *spriteDrawer) draw(w *ecs.World, f *render.Frame) {
	if len(d.painters) == 0 && sprites.Count(w) == 0 {
		return
	}
	c := &f.Canvas
	c.Save()
	d.begin(w, f)
	for chunk := range sprites.Chunks(w) {
		for first, end := d.director.nextSeen(w, chunk, 0); first < end; first, end = d.director.nextSeen(w, chunk, end) {
			d.gather(w, chunk, first, end)
		}
	}
	painters := d.painters
	for layer := math.MinInt8; layer <= math.MaxInt8; layer++ {
		for ; len(painters) > 0 && int(painters[0].layer) == layer; painters = painters[1:] {
			if painters[0].mask.Meets(d.director.sees) {
				c.Save()
				painters[0].system(w, f)
				c.Restore()
			}
		}
		if l := &d.layers[uint8(layer)]; len(l.runs) > 0 {
			l.flush(c, &d.ranker)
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
	if s := d.director.stage; d.view.grid > 0 {
		before, now := s.view2D(f.Bounds(), d.view.screen, 0).aim, s.view2D(f.Bounds(), d.view.screen, 1).aim
		d.scrolls = [2]bool{before[0] != now[0], before[1] != now[1]}
	}
}

// gather adds the sprites in some rows of a chunk.
func (d *spriteDrawer) gather(w *ecs.World, chunk ecs.Chunk, first, end int) {
	list, poses := ecs.Column[components.Sprite](chunk)[:end], ecs.Column[components.Pose](chunk)
	entities := chunk.Entities()
	parallaxes, shaders := ecs.Column[components.Parallax](chunk), ecs.Column[components.SpriteShader](chunk)
	sliced := ecs.Column[components.NineSlice](chunk)
	blends := ecs.Column[components.SpriteBlend](chunk)
	if parallaxes == nil && shaders == nil && blends == nil && sliced == nil && d.view.grid == 0 {
		for i := first; i < end; i++ {
			if i += d.addPlain(list[i:], poses[i:], entities[i:]); i < end {
				d.rank = rankOf(entities[i])
				d.add(&list[i], &poses[i])
			}
		}
		return
	}
	d.drifting = parallaxes != nil && d.view.grid == 0
	origins := ecs.Column[components.ParallaxOrigin](chunk)
	for i := first; i < end; i++ {
		if d.rank = rankOf(entities[i]); shaders != nil {
			d.shader, d.params = shaders[i].Shader.Get(w), shaders[i].Params
		}
		if sliced != nil {
			d.slices = &sliced[i]
		}
		if blends != nil {
			d.mode = min(blends[i].Mode, render.BlendMask)
		}
		if parallaxes == nil {
			d.addAligned(&list[i], &poses[i])
			continue
		}
		dx, dy := d.view.Parallax(parallaxes[i].Factor)
		if origins != nil {
			dx, dy = d.view.ParallaxAbout(origins[i].At, parallaxes[i].Factor)
		}
		d.addRepeated(&list[i], &poses[i], &parallaxes[i], dx, dy)
	}
	d.finish, d.slices, d.drifting = finish{}, nil, false
}

// addAligned is add, on a whole pixel if the view has a grid. What moves while the camera does
// is rounded by its distance from the camera, as two roundings would make it tremble.
func (d *spriteDrawer) addAligned(s *components.Sprite, pose *components.Pose) {
	grid, aim := d.view.grid, d.view.aim
	if grid == 0 {
		d.add(s, pose)
		return
	}
	now := pose.At(1 - d.rest)
	for axis, scrolls := range d.scrolls {
		pixel := toGrid(now.Position[axis], grid)
		if scrolls && pose.Before.Position[axis] != pose.Now.Position[axis] {
			pixel = toGrid(aim[axis], grid) + toGrid(now.Position[axis]-aim[axis], grid)
		}
		now.Position[axis] = pixel / grid
	}
	d.add(s, &components.Pose{Now: now, Before: now})
}

// addRepeated adds one sprite, moved by its parallax, wherever a copy may be in sight.
func (d *spriteDrawer) addRepeated(s *components.Sprite, pose *components.Pose, p *components.Parallax, dx, dy float32) {
	picture := d.lookOf(s, 1)
	now := pose.At(1 - d.rest)
	x, y := now.Position[0]+dx, now.Position[1]+dy
	reach := mgl32.Vec2{picture.w * now.Scale[0], picture.h * now.Scale[1]}.Len() * (0.5 + s.Anchor.Len())
	seen := d.view.Bounds().Inset(-reach)
	left, columns := repeats(x, p.Repeat[0], seen.X, seen.W)
	top, rows := repeats(y, p.Repeat[1], seen.Y, seen.H)
	for i := range columns * rows {
		now.Position[0], now.Position[1] = left+float32(i%columns)*p.Repeat[0], top+float32(i/columns)*p.Repeat[1]
		d.addAligned(s, &components.Pose{Now: now, Before: now})
	}
}

// repeats returns the first of the copies of a point that fall in a range, and their count.
func repeats(at, spacing, start, length float32) (first float32, count int) {
	if !(spacing > 0 && length > 0) {
		return at, 1
	}
	return at - spacing*floor((at-start)/spacing), int(min(length/spacing+1, maxRepeats))
}
