package pizza

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/pizza/internal/art"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

// lot is the X and Z that the courier can reach. A bank of rocks runs round it.
var lot = render.Rect{X: -23, Y: -27, W: 46, H: 50}

// A spot is where a prop stands, its heading, and its scale.
type spot struct{ x, z, yaw, scale float32 }

func (s spot) transform() components.Transform {
	return components.At(s.x, 0, s.z).WithYaw(s.yaw).WithScale(s.scale)
}

var (
	van      = spot{-4.85, 11, -0.26, 1}
	trees    = [...]spot{{-8.6, -7.5, 0.2, 1.12}, {8.4, -12.5, 2.9, 1.3}}
	walls    = [...]spot{{-13, -1.5, 0.45, 1}, {12.5, -4.5, 2.6, 1.15}, {-13.5, -18, 0.2, 1.3}, {15, 15, 1.9, 1}}
	junk     = [...]spot{{6.1, 6, -0.4, 1}, {-9.6, -13, 0.6, 1}}
	poles    = [...]mgl32.Vec2{{17.5, -38}, {16.5, -23}, {15.5, -9}, {13.5, 5}, {10.5, 19}, {8.5, 33}}
	boulders = [...]spot{
		{-6.2, 2.6, 0.4, 0.85}, {6.4, -1.8, 2, 1}, {-8.8, 5.8, 4, 0.55}, {9.6, 9.2, 1, 1.15}, {-6.4, -3.6, 5, 0.5}, {9.8, 2.4, 3, 0.6},
		{-12.5, 8, 2.4, 1.35}, {-17.5, -8, 1, 1.7}, {19, -15, 0, 1.5}, {11.5, -20, 4, 1.1}, {-18, 15.5, 3, 1.2}, {19, 1, 5, 1},
		{-7.5, -23, 2, 0.9}, {6.5, 16.5, 1, 0.7},
	}
)

// local marks what is only there to be seen.
var local = ecs.With(ecs.LocalEntity{})

// shadowDetail is the depth of the trimmings that cast no shadow, in world units.
const shadowDetail = 0.13

// place spawns a model of a shape that is used once.
func place(w *ecs.World, name string, shape mesh.Shape, at components.Transform, more ...ecs.Value) ecs.Entity {
	return copyOf(w, ecs.AddAsset(w, name, shape.Lean(shadowDetail)), at, more...)
}

func copyOf(w *ecs.World, model ecs.Asset[render.Mesh], at components.Transform, more ...ecs.Value) ecs.Entity {
	return w.Spawn(append(more, ecs.With(at), ecs.With(components.Model{Mesh: model}))...)
}

func finish(w *ecs.World, e ecs.Entity, material ecs.Asset[render.Material]) {
	ecs.Get[components.Model](w, e).Material = material
}

// solidBox makes scenery stop the courier, his swing, the zombies and the camera.
func solidBox(width, height, depth float32) ecs.Value {
	return ecs.With(physics3d.Static(physics3d.Box(width, height, depth).Grounded()))
}

// propLayer holds what is too small for the camera to pull in for.
const propLayer physics3d.Layers = 4

// solidProp is solidBox for such a thing.
func solidProp(radius float32) ecs.Value {
	return ecs.With(physics3d.Static(physics3d.Cylinder(radius, 2).Grounded().WithLayer(propLayer)))
}

func spawnWasteland(w *ecs.World) {
	addEffectAssets(w)
	origin := components.At(0, 0, 0)
	*ecs.Resource[components.Environment](w) = components.Environment(art.Air())
	finish(w, place(w, "ground", art.Ground(doorZ), origin, local), flat)
	for i := range art.Districts {
		finish(w, place(w, fmt.Sprint("district ", i), art.District(i), origin, local), distant)
	}
	cloud := ecs.AddAsset(w, "cloud", &render.Material{Shading: render.Unlit, NoFog: true, NoCastShadow: true})
	finish(w, place(w, "clouds", art.Clouds(), origin, local), cloud)
	place(w, "van", art.Van(), van.transform(), solidBox(art.VanWidth, 2.3, art.VanLength))

	posts, wires := art.PowerLine(poles[:])
	place(w, "poles", posts, origin, local)
	finish(w, place(w, "wires", wires, origin, local), distant)
	for _, foot := range poles {
		w.Spawn(solidProp(0.2), ecs.With(components.At(foot.X(), 0, foot.Y())))
	}
	tree, drums := ecs.AddAsset(w, "tree", art.DeadTree().Mesh()), ecs.AddAsset(w, "junk", art.Junk().Lean(shadowDetail))
	for _, s := range trees {
		w.Spawn(solidProp(0.45), ecs.With(s.transform()))
		copyOf(w, tree, s.transform(), local, ecs.With(seeThrough{1}))
	}
	for _, s := range junk {
		copyOf(w, drums, s.transform(), solidProp(0.85))
	}
	for i, s := range walls {
		place(w, fmt.Sprint("wall ", i), art.BrokenWall(uint64(i)), s.transform(), solidBox(art.WallLength, 2.2, art.WallThickness))
	}
	rocks := variants(w, "boulder", art.Boulder)
	for i, s := range boulders {
		copyOf(w, rocks[i%len(rocks)], s.transform(), solidProp(1))
	}
	spawnScrub(w)
	spawnBank(w)
}

func variants(w *ecs.World, name string, shape func(seed uint64) mesh.Shape) (meshes [3]ecs.Asset[render.Mesh]) {
	for i := range meshes {
		meshes[i] = ecs.AddAsset(w, fmt.Sprint(name, " ", i), shape(uint64(10*i)).Mesh())
	}
	return meshes
}

// spawnScrub lines both verges, and thins out beyond them.
func spawnScrub(w *ecs.World) {
	const vergeX = (art.RoadWidth+art.ScrubSide)/2 + 0.2
	r, patches := peteca.NewRand(3), variants(w, "scrub", art.Scrub)
	for z := lot.Y + art.ScrubSide/2; z < lot.Bottom(); z += art.ScrubSide {
		for _, s := range [...]spot{{vergeX, z, 0, 1}, {-vergeX, z, math.Pi, 1}, {r.Range(13, 19), z, z, 1.2}, {-r.Range(13, 19), z, z, 1.2}} {
			finish(w, copyOf(w, peteca.Choose(&r, patches[:]), s.transform(), local), flat)
		}
	}
}

func spawnBank(w *ecs.World) {
	r, crags, barricade := peteca.NewRand(2), variants(w, "crag", art.Crag), ecs.AddAsset(w, "barricade", art.Barricade().Mesh())
	bank := func(x, z, outX, outZ float32) {
		size := r.Range(0.9, 1.9)
		s := spot{x + float32(outX*(size+0.4)), z + float32(outZ*(size+0.4)), r.Range(0, 2*math.Pi), size}
		finish(w, copyOf(w, peteca.Choose(&r, crags[:]), s.transform(), local), distant)
	}
	for x := lot.X; x <= lot.Right(); x += r.Range(2.4, 3.6) {
		bank(x, lot.Y, 0, -1)
		if mgl32.Abs(x) > art.RoadWidth/2+1 {
			bank(x, lot.Bottom(), 0, 1)
		}
	}
	for z := lot.Y; z <= lot.Bottom(); z += r.Range(2.4, 3.6) {
		bank(lot.X, z, -1, 0)
		bank(lot.Right(), z, 1, 0)
	}
	for i := range 3 {
		copyOf(w, barricade, spot{2.9 * float32(i-1), lot.Bottom() + 1, r.Range(-0.15, 0.15), 1}.transform(), local)
	}
}
