package solid_test

import (
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/internal/gltfwrite"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/model"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/pick"
)

// wallFile is a glTF wall on the plane z = 0, from x = -1 to 1 and 2 high, in two nodes.
func wallFile() fstest.MapFS {
	file := gltfwrite.New()
	panel := gltfwrite.Object{"attributes": gltfwrite.Object{"POSITION": file.Floats("VEC3", 0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 0, 0, 1, 2, 0, 0, 2, 0)}}
	half := file.Add("meshes", gltfwrite.Object{"primitives": []gltfwrite.Object{panel}})
	file.Add("nodes", gltfwrite.Object{"mesh": half})
	file.Add("nodes", gltfwrite.Object{"mesh": half, "translation": []float32{-1, 0, 0}})
	return fstest.MapFS{"wall.glb": {Data: file.GLB()}}
}

func TestOneColliderStopsACharacterACameraAPickAndAChaser(t *testing.T) {
	for name, plugin := range map[string]peteca.Plugin{"Plugin": physics3d.Plugin, "Colliders": physics3d.Colliders} {
		t.Run(name, func(t *testing.T) {
			g := gametest.Start(t, func(app *peteca.App) {
				app.Use(plugin, assets.From(wallFile()), model.Plugin, character.Plugin, camera.Plugin, pick.Plugin,
					chase.With(chase.Settings{Plane: components.Ground}))
			})
			w := g.World()
			w.Spawn(ecs.With(components.At(0, -0.5, 0)), ecs.With(physics3d.Static(physics3d.Box(30, 1, 30))))
			wall := model.Spawn(w, assets.Load(w, model.Read, "wall.glb"), components.At(0, 0, 0).WithScale(2))
			ecs.Set(w, wall, physics3d.Static(physics3d.FromModel()))
			hero := w.Spawn(ecs.With(components.At(-1.5, 0, -3)), ecs.With(character.Walker{Speed: 4, Move: mgl32.Vec2{0, 1}, Absolute: true}))
			eye := w.Spawn(ecs.With(components.Camera3D{}),
				ecs.With(camera.Chase{Focus: camera.Focus{Target: hero, Offset: mgl32.Vec3{0, 1, 0}}, Distance: 9, Clearance: 0.1}))
			hound := w.Spawn(ecs.With(components.At(0, 0, 4)), ecs.With(chase.Chaser{Target: hero, Speed: 3, Stop: 1, Radius: 0.3}))
			at := func(e ecs.Entity) mgl32.Vec3 { return ecs.Get[components.Transform](w, e).Position }

			for range 240 {
				if g.Step(1); mgl32.Abs(at(hound).X()) < 2 && mgl32.Abs(at(hound).Z()) < 0.25 {
					t.Fatalf("the chaser is in the wall, at %v", at(hound))
				}
			}
			if at(hound).Z() > 0 || at(hound).Sub(at(hero)).Len() > 1.1 {
				t.Errorf("the chaser has not come round the wall, and is at %v", at(hound))
			}
			if mgl32.Abs(at(hero).Z()+0.35) > 0.005 || mgl32.Abs(at(eye).Z()+0.1) > 0.005 {
				t.Errorf("the character is at %v, and the camera at %v", at(hero), at(eye))
			}
			if hit, _ := pick.Cast(w, render.Ray{Origin: mgl32.Vec3{1.5, 3.5, 9}, Direction: mgl32.Vec3{0, 0, -1}}); hit.Entity != wall {
				t.Errorf("a pick meets %+v", hit)
			}
		})
	}
}
