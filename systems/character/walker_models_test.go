package character_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/model"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

func amongSamples(t *testing.T) *park {
	dir := os.Getenv("PETECA_SAMPLES")
	if dir == "" {
		t.Skip("PETECA_SAMPLES is not set")
	}
	return inPark(t, model.Plugin, assets.From(os.DirFS(filepath.Join(dir, "gltf"))))
}

func (c *park) sample(name string, at components.Transform) (ecs.Entity, render.Bounds) {
	e := model.Spawn(c.w, assets.Load(c.w, model.Read, name), at)
	ecs.Set(c.w, e, physics3d.Static(physics3d.FromModel()))
	return e, model.Bounds(c.w, e)
}

func TestAWalkerCrossesKenneyPlatformsLaidAsTilesAndAsStairs(t *testing.T) {
	c := amongSamples(t)
	_, box := c.sample("KenneyPlatformer/platform.glb", components.At(0, 0, 0))
	side, top := box.Size().X(), float32(0.5)
	for i := 1; i < 8; i++ {
		c.sample("KenneyPlatformer/platform.glb", components.At(side*float32(i), 0.22*float32(max(i-3, 0)), 0))
	}
	c.drop(0, 2, 0.1)
	c.stroll("there", heading(0), int(7*side/4*60))
	c.want("x at the far end", c.at().X(), 7*side)
	c.want("the height there", c.at().Y(), top+0.88)
	c.stroll("back", heading(180), int(7*side/4*60))
	c.want("the height at the start", c.at().Y(), top)
}

func TestAWalkerStandsOnEachSampleAndIsNeverCaughtAmongThem(t *testing.T) {
	c := amongSamples(t)
	for i, name := range []string{
		"KayKitPrototype/Box_A.gltf", "KayKitPrototype/Barrel_A.gltf", "KayKitPrototype/Dummy_Base.gltf",
		"KenneyPlatformer/platform.glb", "KenneyPlatformer/cloud.glb", "KenneyPlatformer/character.glb", "KenneyPlatformer/flag.glb",
	} {
		x, z := peteca.Polar(2.6, 0.9*float32(i)).Elem()
		e, box := c.sample(name, components.At(x, 0, z).WithYaw(float32(i)).WithScale(1.3))
		if c.drop(x, 1.3*box.Max.Y()+0.2, z); i < 5 && (c.walker().Ground != e || c.at().Y() < 1.3*box.Max.Y()-0.25) {
			t.Errorf("dropped on %s, which is %v high, it is at %v", name, 1.3*box.Max.Y(), c.at())
		}
	}
	c.drop(0, 0, 0)
	c.roam(3000)
}

func TestAWalkerIsNeverCaughtAmongRocksOnRoughGround(t *testing.T) {
	c, random := inPark(t), peteca.NewRand(5)
	c.shell(mesh.Grid(12, 12, 12, 12).Jitter(0.35, 1), components.At(0, 0.3, 0))
	for i := range 12 {
		c.shell(mesh.Rock(random.Range(0.4, 1.3), uint64(i)), components.At(peteca.Polar(random.Range(2, 4), float32(i)).X(), 0.5, random.Range(-4, 4)))
	}
	c.drop(0, 3, 0)
	c.roam(2000)
}

// roam runs and jumps at random. It fails if the walker is ever in something, or stays off the ground.
func (c *park) roam(ticks int) {
	c.walker().Bounds, c.walker().Acceleration = render.Centered(0, 0, 9, 9), 50
	random, aloft, covered := peteca.NewRand(1), 0, float32(0)
	for tick := range ticks {
		if c.jump = random.Range(0, 1) < 0.02; tick%40 == 0 {
			c.move = heading(random.Range(0, 360))
		}
		from := c.at()
		c.Step(1)
		if aloft++; !c.walker().Airborne {
			aloft = 0
		}
		covered += c.at().Sub(from).Len()
		inside := slices.Collect(physics3d.Nearby(c.w, physics3d.Capsule(0.33, 1.76), c.at().Add(mgl32.Vec3{0, 0.9, 0}), 0, physics3d.Filter{Skip: c.hero}))
		if len(inside) > 0 || aloft > 100 || len(c.crushes) > 0 {
			c.t.Fatalf("at tick %d it went from %v to %v, aloft for %d ticks, inside %+v", tick, from, c.at(), aloft, inside)
		}
	}
	if covered < float32(ticks)/40 {
		c.t.Errorf("it covered only %v", covered)
	}
}
