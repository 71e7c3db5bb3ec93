package viewer

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/model"
	"github.com/peteca-engine/peteca/systems/transform"
)

// The model is scaled to fit a sphere of radius 1 at the origin, so that one camera and
// one shadow map suit a coin and a city.
const (
	fieldOfView        = 0.6 // radians, across the window's shorter side
	homeYaw, homePitch = 0.5, 0.32
	homeDistance       = 3.9
	nearest, farthest  = 0.15, 12
	steepest           = 1.5
	turnPerPixel       = 0.008
	turnPerSecond      = 1.6
	zoomPerNotch       = 0.12
	zoomPerSecond      = 1.2
)

// orbit is the resource that places the camera.
type orbit struct {
	Yaw, Pitch, Distance float32
	Target               mgl32.Vec3
}

func (o *orbit) SetDefaults() { *o = orbit{Yaw: homeYaw, Pitch: homePitch, Distance: homeDistance} }

// floor is the resource that holds the height of the grid.
type floor struct{ Y float32 }

// frameModel fits the stage to all the room that the model takes, at rest and in its clips.
func frameModel(w *ecs.World) {
	e := ecs.Resource[exhibit](w)
	if e.Framed {
		return
	}
	rest, reach := measure(w, e)
	scale := 1 / max(reach.Size().Len()/2, 1e-12)
	e.Framed, e.Size = true, rest.Size()
	*ecs.Get[components.Transform](w, e.Model) = components.At(reach.Center().Mul(-scale).Elem()).WithScale(scale)
	ecs.Resource[floor](w).Y = (rest.Min.Y()-reach.Center().Y())*scale - 0.004
	for _, light := range ecs.Each[components.Light](w) { // which no scale affects
		if !light.Directional {
			light.Range, light.Intensity = light.Range*scale, light.Intensity*scale*scale
		}
	}
	transform.Snap(w, e.Model)
}

// measure plays the clips on a copy of the model, in a world of its own.
func measure(w *ecs.World, e *exhibit) (rest, reach render.Bounds) {
	const mostVertices, posesPerClip = 5_000_000, 12 // a heavy model is measured in fewer poses
	shown := e.Asset.Get(w)
	app := peteca.NewApp(0)
	app.Use(model.Plugin)
	copied := *shown
	asset := ecs.AddAsset(app.World, "copy", &copied)
	copied.Install(app.World, "copy")
	entity := model.Spawn(app.World, asset, components.At(0, 0, 0))
	rest = model.Bounds(app.World, entity)
	reach, poses := rest, mostVertices/(countOf(shown).vertices+20*len(shown.Data.Nodes)+1)
	for _, name := range shown.Clips() {
		clip := model.Clip(asset, name)
		for i := 0; i <= posesPerClip && poses > 0; i, poses = i+1, poses-1 {
			layer := &ecs.Get[animate.Animator](app.World, entity).Base
			layer.Hold(clip, 0)
			layer.Seek(clip.Get(app.World).Duration * float32(i) / posesPerClip)
			if app.Tick(&input.Tick{}) != nil {
				return rest, reach
			}
			posed := model.Bounds(app.World, entity)
			for axis := range 3 {
				reach.Min[axis], reach.Max[axis] = min(reach.Min[axis], posed.Min[axis]), max(reach.Max[axis], posed.Max[axis])
			}
		}
	}
	return rest, reach
}

func orbitCamera(w *ecs.World) {
	o, in, camera := ecs.Resource[orbit](w), peteca.Input(w), ecs.Resource[exhibit](w).Camera
	place := ecs.Get[components.Transform](w, camera)
	turn, pan, zoom := gesture(in)
	o.Yaw, o.Pitch = o.Yaw-turn.X(), mgl32.Clamp(o.Pitch+turn.Y(), -steepest, steepest)
	o.Distance = mgl32.Clamp(o.Distance*peteca.Exp(zoom), nearest, farthest)
	pan = pan.Mul(o.Distance * fieldOfView / max(min(in.Viewport.Elem()), 1))
	o.Target = o.Target.Add(place.Rotation.Rotate(mgl32.Vec3{-pan.X(), pan.Y(), 0}))
	if in.KeyPressed(input.Letter('f')) {
		o.SetDefaults()
	}
	place.Rotation = mgl32.AnglesToQuat(o.Yaw, -o.Pitch, 0, mgl32.YXZ)
	place.Position = o.Target.Add(place.Front().Mul(o.Distance))
	ecs.Get[components.Camera3D](w, camera).Lens = render.Lens{FOV: fieldOfView, MinHorizontalFOV: fieldOfView, Near: o.Distance / 50, Far: 40}
	*ecs.Resource[components.Environment](w) = studio(o)
}

// gesture reads a turn in radians, a pan in pixels, and the logarithm of a zoom out.
func gesture(in *input.State) (turn, pan mgl32.Vec2, zoom float32) {
	keys := func(less, more input.Key) (step float32) {
		if in.KeyDown(less) {
			step--
		}
		if in.KeyDown(more) {
			step++
		}
		return step / peteca.TickRate
	}
	turn = mgl32.Vec2{keys(input.KeyLeft, input.KeyRight), keys(input.KeyUp, input.KeyDown)}.Mul(turnPerSecond)
	zoom = in.Wheel().Y()*zoomPerNotch + keys(input.KeyEqual, input.KeyMinus)*zoomPerSecond
	var down []input.Pointer
	for p := range in.Pointers() {
		if p.Down && !p.Pressed {
			down = append(down, p)
		}
	}
	switch {
	case len(down) >= 2:
		apart := down[0].Position.Sub(down[1].Position)
		before := apart.Sub(down[0].Delta).Add(down[1].Delta)
		zoom += float32(math.Log(float64(max(before.Len(), 1) / max(apart.Len(), 1))))
		pan = down[0].Delta.Add(down[1].Delta).Mul(0.5)
	case len(down) == 1 && in.Raw.Shift():
		pan = down[0].Delta
	case len(down) == 1:
		turn = turn.Add(down[0].Delta.Mul(turnPerPixel))
	}
	return turn, pan, zoom
}

func backdrop() render.Color { return render.Hex(0x3A4150) }

// studio is neutral light, whose sun follows the camera so that no side stays dark.
func studio(o *orbit) components.Environment {
	return components.Environment{
		Sky:     render.Sky{Horizon: backdrop()},
		Fog:     render.Fog{Near: o.Distance + 2, Far: o.Distance + 5},
		Ambient: render.Hemisphere{Sky: render.White, Ground: render.Hex(0xB4B0AC), Intensity: 0.45},
		Sun: render.Sun{
			Direction: mgl32.QuatRotate(o.Yaw, mgl32.Vec3{0, 1, 0}).Rotate(mgl32.Vec3{0.6, -0.75, -0.6}),
			Color:     render.Hex(0xFFF8EE), Intensity: 0.75, ShadowRadius: 2.2, ShadowAhead: o.Distance,
		},
	}
}

// floorDrawer returns the system that draws a disc with a grid under the model. Seen from below it is not there.
func floorDrawer() peteca.DrawSystem {
	const radius, cells, pixels = 1.6, 16, 1024
	picture := render.NewImage(gridPicture(pixels, cells))
	picture.Sampler.Mipmaps = true
	plane, material := mesh.Plane(2*radius, 2*radius).Mesh(), &render.Material{Texture: picture, NoCastShadow: true, Alpha: render.AlphaMask}
	return func(w *ecs.World, f *render.Frame) {
		if _, ok := f.Scene.Camera(); ok {
			f.Scene.Add(&render.Object{Mesh: plane, Material: material, Transform: render.AffineOf(mgl32.Translate3D(0, ecs.Resource[floor](w).Y, 0))})
		}
	}
}

func gridPicture(pixels, cells int) image.Image {
	picture, half := image.NewNRGBA(image.Rect(0, 0, pixels, pixels)), float32(pixels)/2
	for y := range pixels {
		for x := range pixels {
			paint := render.Hex(0x5D6678)
			if cell := pixels / cells; (x+1)%cell < 2 || (y+1)%cell < 2 {
				paint = render.Hex(0x7A8498)
			}
			inside := half - 2 - mgl32.Vec2{float32(x) + 0.5 - half, float32(y) + 0.5 - half}.Len()
			picture.SetNRGBA(x, y, color.NRGBA(paint.Fade(inside/4+0.5)))
		}
	}
	return picture
}
