package particles_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/particles"
)

func ExampleEmitter() {
	app := peteca.NewApp(1)
	app.Use(particles.Plugin)
	smoke := particles.Effect{Life: time.Second, Velocity: mgl32.Vec3{0, -40, 0}, Spread: 10, Size: 4, EndSize: 16}
	chimney := app.World.Spawn(ecs.With(components.At2D(100, 200)), ecs.With(particles.Emitter{Effect: smoke, Rate: 30}))
	ecs.Get[particles.Emitter](app.World, chimney).Emit(5) // a first cough
	for range 30 {
		if err := app.Tick(&input.Tick{}); err != nil {
			panic(err)
		}
	}
	fmt.Println(ecs.Get[particles.Emitter](app.World, chimney).Len(), "puffs after half a second")
	// Output: 20 puffs after half a second
}

func TestABurstFliesShowsAndGoes(t *testing.T) {
	red := render.Hex(0xFF0000)
	for name, c := range map[string]struct {
		effect particles.Effect
		from   mgl32.Vec3
	}{
		"2D":   {particles.Effect{Size: 20, EndSize: 20, Velocity: mgl32.Vec3{100, 0, 0}}, mgl32.Vec3{0, 50, 0}},
		"dot":  {particles.Effect{In3D: true, Size: 1, EndSize: 1, Velocity: mgl32.Vec3{4, 0, 0}}, mgl32.Vec3{-2, 0, 0}},
		"mesh": {particles.Effect{In3D: true, Size: 1, EndSize: 1, Gravity: mgl32.Vec3{0, -16, 0}, Mesh: ecs.NamedAsset[render.Mesh]("shard")}, mgl32.Vec3{0, 2, 0}},
	} {
		var burst ecs.Entity
		c.effect.Life, c.effect.Color = time.Second, red
		g := gametest.Start(t, func(app *peteca.App) {
			app.Use(particles.Plugin)
			ecs.AddAsset(app.World, "shard", mesh.Box(1, 1, 1).Mesh())
			app.World.Spawn(ecs.With(components.At(0, 0, 5)), ecs.With(components.Camera3D{}))
			burst = particles.Burst(app.World, c.effect, c.from, 3)
		}, gametest.Size(100, 100))
		centreIsRed := func() bool {
			pixel := render.ColorOf(g.Screenshot().At(50, 50))
			return pixel.R > 100 && pixel.G < 20
		}
		if centreIsRed() {
			t.Errorf("%s: the particles start at the centre", name)
		}
		g.Step(30)
		if !centreIsRed() {
			t.Errorf("%s: the particles are not at the centre after half a second", name)
		}
		g.Step(32)
		if g.World().Alive(burst) {
			t.Errorf("%s: the burst outlives its particles", name)
		}
	}
}

func TestOverlappingEmittersKeepTheirOrderWhenAnotherGoes(t *testing.T) {
	g := gametest.Start(t, particles.Plugin, gametest.Size(16, 16))
	blue := render.Hex(0x0000FF)
	var bursts []ecs.Entity
	for _, color := range []render.Color{render.White, render.Hex(0xFF0000), blue} {
		bursts = append(bursts, g.World().Spawn(ecs.With(components.At2D(8, 8)),
			ecs.With(particles.Emitter{Rate: 60, Effect: particles.Effect{Life: time.Hour, Size: 12, EndSize: 12, Color: color}})))
	}
	g.Step(2)
	g.World().Despawn(bursts[0])
	g.Step(1)
	if got := render.ColorOf(g.Screenshot().At(8, 8)); got != blue {
		t.Errorf("the top one is %v", got)
	}
}
