//peteca:presentation

package draw

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// director draws the world once for each picture.
type director struct {
	sprites *spriteDrawer
	scene   sceneDrawer
	effects []effect
	stages  []stage

	// These describe the picture in hand.
	stage       *stage // nil between pictures
	sees        components.Mask
	masked      bool // some entity has a Mask
	withSprites bool
	anyScene    bool // some picture has a 3D camera
}

// An effect changes the pictures of the cameras that have its component.
type effect struct {
	has   func(*ecs.World, ecs.Entity) bool
	apply func(*ecs.World, *render.Frame, ecs.Entity, *render.Image) *render.Image
}

// AddEffect makes T an effect: the picture of a camera with that component goes through apply,
// which returns the changed picture. Effects apply in the order that they were added. Package
// systems/effect has some, and render/post the parts to make more of.
func AddEffect[T any](app *peteca.App, apply func(w *ecs.World, f *render.Frame, camera ecs.Entity, picture *render.Image) *render.Image) {
	app.Use(Plugin)
	app.World.Register(ecs.TypeOf[T]())
	d := ecs.Attached[director](app.World)
	d.effects = append(d.effects, effect{ecs.Has[T], apply})
}

// Sees reports, in a draw system, whether the camera in hand shows an entity, by its [components.Mask].
func Sees(w *ecs.World, e ecs.Entity) bool {
	d := ecs.Attached[director](w)
	return d == nil || d.stage == nil || d.shows(w, e)
}

func (d *director) shows(w *ecs.World, e ecs.Entity) bool {
	if !d.masked {
		return d.sees.Meets(components.MainMask)
	}
	mask, _ := maskOf(w, e)
	return d.sees.Meets(mask)
}

// Sees reports whether the view's camera shows an entity, by its [components.Mask].
func (v View) Sees(w *ecs.World, e ecs.Entity) bool {
	mask, _ := maskOf(w, e)
	return v.sees.Meets(mask)
}

// maskOf returns an entity's own mask, or else that of its nearest ancestor with one.
func maskOf(w *ecs.World, e ecs.Entity) (mask components.Mask, found bool) {
	for ; e != 0; e = w.Parent(e) {
		if mask, ok := ecs.Lookup[components.Mask](w, e); ok {
			return *mask, true
		}
	}
	return components.MainMask, false
}

// nextSeen returns the first run of a chunk's rows, at or after one, that the camera in hand shows.
func (d *director) nextSeen(w *ecs.World, chunk ecs.Chunk, row int) (from, to int) {
	entities := chunk.Entities()
	if row >= len(entities) {
		return row, row
	}
	// The entities of a chunk all have a Mask, or a parent, or none does.
	if !d.masked || ecs.Column[components.Mask](chunk) == nil && w.Parent(entities[row]) == 0 {
		if d.sees.Meets(components.MainMask) {
			return row, len(entities)
		}
		return len(entities), len(entities)
	}
	for from = row; from < len(entities) && !d.shows(w, entities[from]); {
		from++
	}
	for to = min(from+1, len(entities)); to < len(entities) && d.shows(w, entities[to]); {
		to++
	}
	return from, to
}

func (d *director) draw(w *ecs.World, f *render.Frame, world peteca.DrawSystem) {
	defer func() { d.stage = nil }()
	d.stages, d.masked = appendStages(d.stages[:0], w), ecs.Count[components.Mask](w) > 0
	if n := len(d.stages); n == 0 || d.stages[n-1].Target != 0 {
		d.stages = append(d.stages, stage{View: components.View{Viewport: wholeViewport}})
	}
	d.anyScene = slices.ContainsFunc(d.stages, func(s stage) bool { return s.solid.Lens != nil })
	// With no 2D camera the world is the screen, once, over all the pictures.
	loose := !slices.ContainsFunc(d.stages, showsSprites)
	for i := range d.stages {
		d.stage = &d.stages[i]
		s := d.stage
		alone := s.Target == 0 && i == len(d.stages)-1 && (i == 0 || d.stages[i-1].Target != 0)
		whole := alone && s.Viewport == wholeViewport && !s.pixelated()
		d.withSprites, loose = s.flat.Lens != nil || loose && whole, loose && !whole
		if whole && s.opaque() && s.Background == (render.Color{}) && !d.hasEffects(w) {
			d.shoot(w, f, world)
		} else {
			d.drawView(w, f, world, d.stages[:i])
		}
	}
	if loose {
		d.stage, d.withSprites = &onScreen, true
		d.drawSprites(w, f)
	}
}

// onScreen is the stage of a 2D world that has no camera. It is never changed.
var onScreen = stage{View: components.View{Viewport: wholeViewport}}

// drawView draws the picture in hand in a pass of its own.
func (d *director) drawView(w *ecs.World, f *render.Frame, world peteca.DrawSystem, under []stage) {
	s := d.stage
	if s.Target != 0 {
		target := s.Target.Get(w)
		if target == nil || !target.IsTarget() { // see badTarget
			return
		}
		f.Begin(render.View{Target: target, Keep: true})
		defer f.End()
	}
	view := render.View{Viewport: s.area(mgl32.Vec2{f.Width, f.Height}, f.Scale), Background: s.Background}
	if view.Viewport.Empty() {
		return
	}
	view.Keep = s.Keep || !s.opaque() && slices.ContainsFunc(under, func(other stage) bool {
		return other.Target == s.Target && (s.Target == 0 || other.Viewport.Overlaps(s.Viewport)) // only the screen is cleared as a whole
	})
	if s.pixelated() || d.hasEffects(w) {
		d.drawApart(w, f, world, view)
		return
	}
	f.Begin(view)
	d.shoot(w, f, world)
	f.End()
}

// drawApart draws the picture into an image, to be changed or enlarged before it goes to its view.
func (d *director) drawApart(w *ecs.World, f *render.Frame, world peteca.DrawSystem, view render.View) {
	s, inner := d.stage, render.View{Background: view.Background}
	if s.Keep && s.Background == (render.Color{}) {
		inner.Background = render.Transparent
	}
	if view.Background = render.Transparent; s.opaque() {
		view.Background = render.Black
	}
	f.Begin(view)
	place, scale, quality := f.Bounds(), f.Scale, f.Quality
	var picture *render.Image
	if s.pixelated() {
		picture, place = f.Scratch(float32(s.Resolution.X), float32(s.Resolution.Y), 1), enlarged(s.Resolution, place, scale)
		f.Quality = min(quality, render.Medium) // which has hard edges
	} else {
		picture = f.Scratch(place.W, place.H, scale)
	}
	f.Begin(render.View{Target: picture, Keep: true})
	f.Begin(inner) // a view within it, so that the frame's Clear is its background
	d.shoot(w, f, world)
	f.End()
	f.End()
	f.Quality = quality
	for _, e := range d.effects {
		if camera := s.with(w, e); camera != 0 {
			picture = e.apply(w, f, camera, picture)
		}
	}
	picture.Sampler.Nearest = place.W*scale+0.5 >= float32(picture.PixelSize().X)
	f.Canvas.AddQuads(picture, []render.Quad{{
		X: round(place.X * scale), Y: round(place.Y * scale), AX: round(place.W * scale), BY: round(place.H * scale),
		U1: 1, V1: 1, Color: render.White.Premultiplied(),
	}})
	f.End()
}

func round(v float32) float32 { return floor(v + 0.5) }

func (d *director) hasEffects(w *ecs.World) bool {
	return slices.ContainsFunc(d.effects, func(e effect) bool { return d.stage.with(w, e) != 0 })
}

// with returns the first of the stage's cameras that has an effect, or zero.
func (s *stage) with(w *ecs.World, e effect) ecs.Entity {
	for _, camera := range [2]ecs.Entity{s.solid.entity, s.flat.entity} {
		if camera != 0 && e.has(w, camera) {
			return camera
		}
	}
	return 0
}

// shoot draws the world for the picture in hand. A game's own draw systems are of the main mask.
func (d *director) shoot(w *ecs.World, f *render.Frame, world peteca.DrawSystem) {
	s := d.stage
	d.sees = s.sees()
	d.drawScene(w, f)
	if !d.sees.Meets(components.MainMask) {
		d.drawSprites(w, f)
		return
	}
	// They may add to the scene without asking whether this picture has one.
	stray := s.solid.Lens == nil && d.anyScene
	if stray {
		f.Scene.Begin(render.Camera{}, render.Environment{}, mgl32.Vec2{f.Width, f.Height}, f.Quality)
	}
	world(w, f)
	if stray {
		f.Scene.Discard()
	}
}

func (d *director) drawSprites(w *ecs.World, f *render.Frame) {
	if d.withSprites {
		all := d.sees
		d.sees = d.stage.flat.sees
		d.sprites.draw(w, f)
		d.sees = all
	}
}
