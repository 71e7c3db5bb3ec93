package setting_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/light2d"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/ui"
)

var nan, inf = mgl32.NaN, mgl32.InfPos

// play returns the error that ends a game within its first two seconds.
func play(game peteca.Plugin) error {
	run, err := peteca.NewRunner(game, peteca.RunConfig{})
	for i := 0; i < 2*peteca.TickRate && err == nil; i++ {
		err = run.Step(&input.Tick{})
	}
	return err
}

func TestANumberOutOfRangeEndsTheGameAndIsNamed(t *testing.T) {
	var racing animate.Animator
	racing.Upper.SetSpeed(inf)
	for want, parts := range map[string][]ecs.Value{
		"chase.Chaser whose Speed is NaN: it must be a finite number of 0 or more": {ecs.With(chase.Chaser{Speed: nan})},
		"chase.Chaser whose Speed is -1":                                           {ecs.With(chase.Chaser{Speed: -1})},
		"chase.Chaser whose Height is +Inf":                                        {ecs.With(chase.Chaser{Height: inf})},
		"particles.Emitter whose Rate is -60":                                      {ecs.With(particles.Emitter{Rate: -60})},
		"particles.Emitter whose Rate is +Inf":                                     {ecs.With(particles.Emitter{Rate: inf})},
		"particles.Emitter whose Effect.Variety is 2: it must be from 0":           {ecs.With(particles.Emitter{Effect: particles.Effect{Variety: 2}})},
		"character.Walker whose Move is NaN":                                       {ecs.With(character.Walker{Move: mgl32.Vec2{nan, 0}})},
		"character.Platformer whose JumpSpeed is -3":                               {ecs.With(character.Platformer{JumpSpeed: -3}), ecs.With(physics.Character(physics.Circle(1)))},
		"camera.Follow whose Lag is -1: it must be 0 seconds or more":              {ecs.With(camera.Follow{Lag: -time.Second})},
		"camera.Chase whose Yaw is NaN":                                            {ecs.With(camera.Chase{Yaw: nan})},
		"camera.TopDown whose Height is +Inf":                                      {ecs.With(camera.TopDown{Height: inf})},
		"camera.Turn whose Sides is -4":                                            {ecs.With(camera.Turn{Sides: -4})},
		"animate.Animator whose Upper.SetSpeed is +Inf":                            {ecs.With(racing)},
		"SpriteAnimation whose Clip.FPS is NaN":                                    {ecs.With(components.Sprite{}), ecs.With(components.SpriteAnimation{Clip: components.SpriteClip{FPS: nan}})},
		"light2d.Light whose Angle is 45: it must be from 0 to π radians":          {ecs.With(light2d.Light{Angle: 45})},
		"Camera2D whose Zoom is -1":                                                {ecs.With(components.Camera2D{Zoom: -1})},
		"Camera3D whose FOV is 60: it must be from 0 to π radians":                 {ecs.With(components.Camera3D{Lens: render.Lens{FOV: 60}})},
	} {
		got := fmt.Sprint(play(func(app *peteca.App) {
			app.Use(draw.Plugin, chase.Plugin, particles.Plugin, character.Plugin, camera.Plugin, animate.Plugin, light2d.Plugin)
			want = fmt.Sprintf("entity %v has a %s", app.World.Spawn(parts...), want)
		}))
		if !strings.Contains(got, want) {
			t.Errorf("the game ends with %q, want %q", got, want)
		}
	}
}

func TestANodesNumberOutOfRangeIsNamed(t *testing.T) {
	for want, style := range map[string]ui.Style{
		"Width is NaN: it must be a finite number": func(n ui.Node) { n.Width(nan) },
		"Pad is +Inf":  func(n ui.Node) { n.Pad(1, inf) },
		"Aspect is -1": func(n ui.Node) { n.Aspect(-1) },
		"Size is NaN":  func(n ui.Node) { n.TextSize(nan) },
		"Outline is 1e+09: it must be from 0 to 256": func(n ui.Node) { n.Outline(1e9, render.Black) },
	} {
		got := fmt.Sprint(play(func(app *peteca.App) {
			app.Use(ui.Plugin)
			app.OnUI(func(w *ecs.World) { ui.For(w).Label("Score").With(style) })
		}))
		if !strings.Contains(got, want) || !strings.Contains(got, `"Score"`) {
			t.Errorf("the game ends with %q, want %q", got, want)
		}
	}
}
