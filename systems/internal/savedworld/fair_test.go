package savedworld_test

import (
	"bytes"
	"image"
	"image/png"
	"testing/fstest"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/gltfwrite"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/dragdrop"
	"github.com/peteca-engine/peteca/systems/effect"
	"github.com/peteca-engine/peteca/systems/inventory"
	"github.com/peteca-engine/peteca/systems/model"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/pick"
	"github.com/peteca-engine/peteca/systems/quiz"
	"github.com/peteca-engine/peteca/systems/route"
	"github.com/peteca-engine/peteca/systems/tilemap"
	"github.com/peteca-engine/peteca/systems/ui"
)

type gate int

const (
	closed gate = iota
	open
)

type visitor struct{ Name string }

// fair is a game that is empty until Enter opens it, and then uses every
// component and resource of the library. Q asks a question.
func fair(app *peteca.App) {
	app.Name = "fair"
	app.Use(assets.From(files()), physics.With(physics.Settings{Gravity: mgl32.Vec2{0, 100}, UnitsPerMeter: 8}),
		camera.Plugin, character.Plugin, chase.Plugin, dragdrop.Plugin, model.Plugin, particles.Plugin, physics3d.Plugin, pick.Plugin, tilemap.Plugin, peteca.MuteKey,
		quiz.With(quiz.Quiz{Right: "Yes", Questions: []quiz.Question{{Text: "2 + 2?", Options: []string{"3", "4"}, Answer: 1}}}))
	app.Use(effect.Plugin, route.Plugin)
	peteca.Persist(app, storage.Format[visitor]{Name: "visitor"})

	kit := humanoid.Add(app.World, "clown", humanoid.Figure{Shirt: render.White})
	app.OnStart(func(w *ecs.World) {
		assets.Load(w, tilemap.Read, "field.tmx")
		assets.Load(w, model.Read, "flag.glb")
	})
	peteca.OnEnter(app, open, spawnFlat, spawnLooks, spawnViews, func(w *ecs.World) { spawnSolid(w, kit) })
	app.OnUI(showStall).If(peteca.In(open))
	app.OnTick(func(w *ecs.World) {
		if peteca.Input(w).KeyPressed(input.KeyEnter) && peteca.State[gate](w) == closed {
			peteca.SetState(w, open)
		}
		if peteca.Input(w).KeyPressed(input.KeyQ) {
			quiz.Ask(w)
		}
	})
}

func spawnFlat(w *ecs.World) {
	tilemap.Spawn(w, tilemap.Tilemap{Map: ecs.NamedAsset[tilemap.Map]("field.tmx")})
	tilemap.SetTile(w, tilemap.FindLayer(w, first[tilemap.Tilemap](w), "ground"), image.Pt(3, 0), 1)
	runner := w.Spawn(ecs.With(components.At2D(4, 3)), ecs.With(physics.Character(physics.Box(4, 8))),
		ecs.With(character.Platformer{Speed: 4, Acceleration: 50, Move: 1}), ecs.With(peteca.During[gate]{State: open}))
	w.Spawn(ecs.With(components.At2D(4, 3)), ecs.With(physics.Sensor(physics.Circle(9))))
	w.Spawn(ecs.With(physics.Kinematic(physics.Box(8, 2))), ecs.With(route.Follower{Points: []mgl32.Vec3{{99, 40}, {99, 20}}, Speed: 30, Wait: time.Second}))
	swing := w.Spawn(ecs.With(components.At2D(60, 0)), ecs.With(physics.Dynamic(physics.Circle(2))))
	ecs.Set(w, swing, physics.Rod(physics.Anchor{Entity: swing}, physics.Anchor{Point: mgl32.Vec2{50, 0}}, 10))
	w.Spawn(ecs.With(components.At2D(90, 0)), ecs.With(chase.Chaser{Target: runner, Speed: 10, Radius: 1}))
	w.Spawn(ecs.With(components.At2D(70, 0)), ecs.With(physics.Static(physics.Circle(3))))
	eye := w.Spawn(ecs.With(components.At2D(0, 0)), ecs.With(components.Camera2D{}), ecs.With(camera.Follow{Target: runner, Lag: time.Second}))
	camera.Shake(w, eye, 2, 5*time.Second)
	particles.Burst(w, particles.Effect{Life: 5 * time.Second, Spread: peteca.Random(w, "sparks").Range(5, 9), Size: 1}, mgl32.Vec3{}, 2)

	ticket := inventory.Item{Name: "Ticket", StackSize: 9}
	ecs.Set(w, runner, inventory.New(2))
	inventory.Add(w, runner, ticket, 3)
	w.Spawn(ecs.With(inventory.Accepts{Item: ticket}), ecs.With(dragdrop.Zone{}))
	w.Spawn(ecs.With(dragdrop.Item{}))
}

func spawnLooks(w *ecs.World) {
	w.Spawn(ecs.With(components.At2D(0, 0)), ecs.With(components.Sprite{}), ecs.With(components.SpriteShader{}),
		ecs.With(components.SpriteAnimation{Clip: components.SpriteClip{Count: 4, FPS: 6}}), ecs.With(components.Parallax{}), ecs.With(components.ParallaxOrigin{}))
	w.Spawn(ecs.With(components.At(0, 1, 0)), ecs.With(components.Light{Range: 3}), ecs.With(components.Billboard{}),
		ecs.With(components.Polyline{Points: []mgl32.Vec3{{}, {1, 0, 0}}}), ecs.With(ecs.Default[components.Skew]()))
	ecs.Resource[components.Environment](w).Sun.ShadowRadius = 9
	ecs.Resource[chase.Settings](w).Plane = components.XY
}

func spawnSolid(w *ecs.World, kit humanoid.Kit) {
	clown := kit.Spawn(w, components.At(0, 0, 0), ecs.With(character.Walker{Speed: 1, Move: mgl32.Vec2{1, 0}}), ecs.With(pick.Target{}))
	humanoid.Move(w, clown, 1, false)
	w.SpawnChild(clown, ecs.With(components.At(0, 0, 0)), ecs.With(animate.Socket{Joint: humanoid.Head, Offset: components.At(0, 1, 0)}))
	flag := model.Spawn(w, ecs.NamedAsset[model.Model]("flag.glb"), components.At(3, 0, 0))
	ecs.Set(w, flag, physics3d.Static(physics3d.FromModel()))
	lantern := w.Spawn(ecs.With(components.At(9, 4, 0)), ecs.With(physics3d.Dynamic(physics3d.Cylinder(0.3, 1).WithReport())))
	ecs.Set(w, lantern, physics3d.Rope(physics3d.Anchor{Entity: lantern}, physics3d.Anchor{Point: mgl32.Vec3{8, 5, 0}}, 2))
	focus := camera.Focus{Target: clown, Lag: time.Second}
	for _, rig := range []ecs.Value{ecs.With(camera.Chase{Focus: focus, Distance: 5}), ecs.With(camera.TopDown{Focus: focus, Height: 9}), ecs.With(camera.Turn{Steps: 1})} {
		w.Spawn(ecs.With(components.At(0, 1, 5)), ecs.With(components.Camera3D{}), rig)
	}
	w.Spawn(ecs.With(components.Camera3D{}), ecs.With(camera.FirstPerson{Focus: focus, Passenger: true}), ecs.With(camera.Look{}))
}

func showStall(w *ecs.World) {
	u := ui.For(w)
	u.Anchor(ui.TopLeft).Do(func() {
		u.TextField("Name", &ecs.Resource[visitor](w).Name, ui.Field{})
		if u.Button("Cheer").Tooltip("Loudly").Clicked() {
			u.Toast("Hooray")
		}
		u.Progress("Fun", u.Ease("fun", 0.5))
		inventory.Bar(w, first[inventory.Inventory](w), inventory.BarLook{})
		dragdrop.Source(w, first[dragdrop.Item](w), u.Box().Size(50, 50), "Ball")
		dragdrop.Target(w, first[dragdrop.Zone](w), u.Box().Size(50, 50), "Basket")
	})
}

func first[T any](w *ecs.World) ecs.Entity {
	e, _, _ := ecs.First[T](w)
	return e
}

func files() fstest.MapFS {
	var tiles bytes.Buffer
	_ = png.Encode(&tiles, image.NewGray(image.Rect(0, 0, 16, 8))) // a buffer takes everything
	flag := gltfwrite.New()
	corners := flag.Floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0)
	part := gltfwrite.Object{"attributes": gltfwrite.Object{"POSITION": corners}, "targets": []gltfwrite.Object{{"POSITION": corners}}}
	flag.Add("nodes", gltfwrite.Object{"mesh": flag.Add("meshes", gltfwrite.Object{"primitives": []gltfwrite.Object{part}})})
	return fstest.MapFS{
		"tiles.png": {Data: tiles.Bytes()},
		"flag.glb":  {Data: flag.GLB()},
		"field.tmx": {Data: []byte(`<map width="4" height="2" tilewidth="8" tileheight="8">
			<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/>
				<tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
				<tile id="1"><animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
			</tileset>
			<layer name="ground" width="4" height="2"><data encoding="csv">0,0,0,0,1,1,1,1</data></layer>
			<objectgroup><object id="1" gid="2" x="8" y="8" width="8" height="8"/><object id="2" width="30" height="9"><text>Fair</text></object></objectgroup>
		</map>`)},
	}
}

type lighting int

// spawnViews also begins a transition that outlasts the test.
func spawnViews(w *ecs.World) {
	const icons components.Mask = 2
	w.Spawn(ecs.With(icons), ecs.With(components.SpriteBlend{Mode: render.BlendScreen}))
	w.Spawn(ecs.With(components.Camera2D{}), ecs.With(components.View{Viewport: render.XYWH(0, 0, 0.2, 0.2), Order: 1, Sees: icons, Resolution: image.Pt(8, 8)}),
		ecs.With(effect.Bloom{Intensity: 2}), ecs.With(effect.Grade{Warmth: 1}), ecs.With(effect.Vignette{}), ecs.With(effect.Trail{}), ecs.With(effect.Custom{{Params: [4]float32{1}}}))
	peteca.SetState(w, lighting(1), peteca.Wipe(time.Minute))
}
