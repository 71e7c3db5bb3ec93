package fractions

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/fractions/internal/art"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/ui"
)

// The layers of the picture, from the back.
const (
	skyLayer int8 = iota
	cloudLayer
	hillLayer
	plantLayer
	blockLayer
	coinLayer
	kidLayer
)

const (
	kidOnScreen = 0.35 // of the window's width
	leastSeen   = 420  // pixels of the world across a narrow window
	softLanding = 200  // pixels a second: a slower one makes no squash or sound
)

// looks adds all that shows the game and changes nothing about how it plays.
func looks(app *peteca.App) {
	app.Use(draw.Plugin, particles.Plugin, ui.Plugin, scenery)
	w := app.World
	kidArt.Set(w, art.Kid())
	coinArt.Set(w, art.Coin())
	sparkleArt.Set(w, art.Sparkle())
	app.OnStart(spawnCamera)
	app.On(peteca.Late, animateKid, kickUpDust, spinCoins)
	app.OnUI(fitCamera, fitTheme)
}

var (
	kidArt     = ecs.NamedAsset[render.Image]("kid")
	coinArt    = ecs.NamedAsset[render.Image]("coin")
	sparkleArt = ecs.NamedAsset[render.Image]("sparkle")
)

func spawnCamera(w *ecs.World) {
	w.Spawn(
		ecs.With(components.At2D(0, 0)),
		ecs.With(components.Camera2D{Anchor: mgl32.Vec2{kidOnScreen - 0.5, 0}}),
		ecs.With(camera.Follow{Lag: 50 * time.Millisecond}),
	)
}

// fitCamera scales the world's height to the window. A narrow window shows more
// sky instead, and a small one more ground, for the touch buttons to lie on.
func fitCamera(w *ecs.World) {
	window, footer := peteca.Input(w).Viewport, controlsHeight(w)
	scale := min(window.Y()/worldHeight, (window.Y()-footer)/groundY, window.X()/leastSeen)
	scale = max(scale, window.X()/worldWidth)
	seen := window.Mul(1 / scale)
	bottom := mgl32.Clamp(groundY+footer/scale, worldHeight, fallLine-kidHeight/2)

	_, lens, _ := ecs.First[components.Camera2D](w)
	lens.Fit, lens.Bounds = seen, render.XYWH(0, bottom-seen.Y(), worldWidth, seen.Y())
}

// figure is the component of the kid's picture: a child at his feet, so that it
// can squash while his body does not.
type figure struct{ Squash float32 }

func dressKid(w *ecs.World, body ecs.Entity) {
	w.SpawnChild(body,
		ecs.With(figure{}),
		ecs.With(components.At2D(0, kidHeight/2)),
		ecs.With(components.Sprite{Image: kidArt, Columns: art.KidFrames, Anchor: mgl32.Vec2{0, 0.5}, Layer: kidLayer}),
		ecs.With(components.SpriteAnimation{}),
	)
	_, follow, _ := ecs.First[camera.Follow](w)
	follow.Target = body
}

var figures = ecs.NewQuery[struct {
	*figure
	*components.Transform
	*components.Sprite
	*components.SpriteAnimation
}]()

func animateKid(w *ecs.World) {
	_, f, _ := figures.First(w)
	legs, clock := ecs.Get[character.Platformer](w, theKid(w)), peteca.Clock(w)
	velocity := ecs.Get[physics.Body](w, theKid(w)).Velocity
	switch {
	case !legs.Grounded() && velocity.Y() != 0:
		f.Play(components.SpriteClip{First: art.KidJumps, Count: 1})
	case mgl32.Abs(velocity.X()) > runSpeed/10:
		f.Play(components.SpriteClip{First: art.KidRuns, Count: art.RunFrames, FPS: 20})
	case clock.Elapsed%(3*time.Second) > 2880*ms:
		f.Play(components.SpriteClip{First: art.KidBlinks, Count: 1})
	default:
		f.Play(components.SpriteClip{First: art.KidStands, Count: 1})
	}
	if legs.Move != 0 {
		f.FlipX = legs.Move < 0
	}

	f.Squash *= peteca.Exp(-12 * clock.Delta)
	for range ecs.Events[character.Jumped](w) {
		f.Squash = -0.16
	}
	for _, landing := range ecs.Events[character.Landed](w) {
		f.Squash = 0.26 * mgl32.Clamp((landing.Speed-softLanding)/softLanding, 0, 1)
	}
	f.Scale = mgl32.Vec3{1 + f.Squash, 1 - f.Squash, 1}
}

func kickUpDust(w *ecs.World) {
	dust := particles.Effect{
		Life: 350 * ms, Area: mgl32.Vec3{kidWidth / 2}, Velocity: mgl32.Vec3{0, -22}, Spread: 45, Drag: 4,
		Size: 9, EndSize: 3, Color: render.White.Fade(0.85), EndColor: render.White.Fade(0), Variety: 0.4,
	}
	for _, landing := range ecs.Events[character.Landed](w) {
		if landing.Speed > softLanding {
			particles.Burst(w, dust, kidPosition(w).Add(mgl32.Vec2{0, kidHeight/2 - 3}).Vec3(0), 7)
		}
	}
}

// glitter leaves sparks where a coin was. They fly when its question closes.
func glitter(w *ecs.World, taken ecs.Entity) {
	sparks := particles.Effect{
		Image: sparkleArt, Life: 700 * ms, Area: mgl32.Vec3{24, 24}, Velocity: mgl32.Vec3{0, -60}, Spread: 220,
		Gravity: mgl32.Vec3{0, 260}, Drag: 2, Spin: 4, Size: 14, EndSize: 2, Color: yellow, Variety: 0.4,
	}
	particles.Burst(w, sparks, ecs.Get[components.Transform](w, taken).Position, 14)
}

// spinner and twinkle tag the two pictures of a coin.
type (
	spinner struct{}
	twinkle struct{}
)

func dressCoin(w *ecs.World, body ecs.Entity) {
	w.SpawnChild(body, ecs.With(spinner{}), ecs.With(components.At2D(0, 0)),
		ecs.With(components.Sprite{Image: coinArt, Layer: coinLayer}))
	w.SpawnChild(body, ecs.With(twinkle{}), ecs.With(components.At(10, -11, 1)),
		ecs.With(components.Sprite{Image: sparkleArt, Layer: coinLayer}))
}

var (
	spinners = ecs.NewQuery[struct{ *components.Transform }](ecs.Contains[spinner]())
	twinkles = ecs.NewQuery[struct{ *components.Transform }](ecs.Contains[twinkle]())
)

// spinCoins has each coin glint as its face comes round.
func spinCoins(w *ecs.World) {
	var facing float32 = 1
	if !peteca.Input(w).ReducedMotion {
		facing = float32(math.Abs(math.Cos(2.2 * peteca.Clock(w).Elapsed.Seconds())))
	}
	for _, t := range spinners.Each(w) {
		t.Scale[0] = max(facing*(2-facing), 0.22)
	}
	for _, t := range twinkles.Each(w) {
		*t.Transform = t.WithScale(max(5*facing-4, 0))
	}
}
