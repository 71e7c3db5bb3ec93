package pizza

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/pizza/internal/art"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/vec"
)

const (
	cameraDistance  = 8
	cameraClearance = 0.3
	cameraPitch     = 0.2 // radians
	// The least and the most that a portrait window sees from side to side, in radians.
	narrowestView, widestView = 0.68, 1.0

	orbitSpeed    = 2.2     // radians a second, by key or stick
	orbitPerPixel = 0.006   // radians, by dragging
	swingRate     = 1 / 1.5 // of coming round behind the courier; see peteca.Damp
)

func theCamera(w *ecs.World) ecs.Entity {
	e, _ := ecs.Single[camera.Chase](w)
	return e
}

func rigOf(w *ecs.World) *camera.Chase { return ecs.Get[camera.Chase](w, theCamera(w)) }

// outlook is the resource that says which way the camera faces. The courier is
// steered by it, so it belongs to the rules. The rest of the camera is local.
type outlook struct{ Yaw float32 }

func outlookOf(w *ecs.World) *outlook { return ecs.Resource[outlook](w) }

// screenRight is the way on the ground that looks like right.
func screenRight(w *ecs.World) mgl32.Vec2 {
	return peteca.Polar(1, -outlookOf(w).Yaw)
}

// screenDown is the way on the ground toward the camera.
func screenDown(w *ecs.World) mgl32.Vec2 {
	right := screenRight(w)
	return mgl32.Vec2{-right.Y(), right.X()}
}

// onScreen gives a way on the ground as a push of the stick.
func onScreen(w *ecs.World, way mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{vec.Dot(way, screenRight(w)), vec.Dot(way, screenDown(w))}
}

func spawnCamera(w *ecs.World) {
	w.Spawn(
		local,
		ecs.With(components.Camera3D{Lens: render.Lens{FOV: mgl32.DegToRad(50), MinHorizontalFOV: narrowestView, Near: 0.3, Far: 200}}),
		ecs.With(camera.Chase{
			Focus:    camera.Focus{Lag: 110 * time.Millisecond},
			Distance: cameraDistance, Pitch: cameraPitch, Clearance: cameraClearance, MinDistance: 1.5, Ignore: propLayer,
		}),
	)
}

func steerCamera(w *ecs.World) {
	o, in, delta := outlookOf(w), peteca.Input(w), peteca.Clock(w).Delta
	o.Yaw -= float32(in.Axis(look).X() * orbitSpeed * delta)
	if drag, ok := in.Drag(); ok {
		o.Yaw -= float32(drag.Delta.X() * orbitPerPixel)
	}
	o.Yaw += float32(slideOffHouse(w) * orbitSpeed * delta)
}

// swingBehind brings the camera round as the courier goes, but never spins it while he walks toward it.
func swingBehind(w *ecs.World) {
	if peteca.Input(w).Axis(move).Y() >= -0.2 {
		return
	}
	o, heading := outlookOf(w), ecs.Get[components.Transform](w, theCourier(w)).Yaw()
	gap := math.Remainder(float64(heading-o.Yaw)+math.Pi, 2*math.Pi)
	o.Yaw += peteca.Damp(0, float32(gap), swingRate, peteca.Clock(w).Delta)
}

// aimCamera has a tall window look further over the courier's head, to keep him low in it.
func aimCamera(w *ecs.World) {
	rig, window := rigOf(w), peteca.Input(w).Viewport
	tall := mgl32.Clamp(window.Y()/max(window.X(), 1)-1, 0, 1)
	rig.Target, rig.Yaw, rig.Offset[1] = theCourier(w), outlookOf(w).Yaw, peteca.Lerp(2.15, 3.05, tall)
}

// keepZombiesInView widens a narrow view to take in those that are ahead.
func keepZombiesInView(w *ecs.World) {
	const margin = 0.8
	eye, wanted := placeOf(w, theCamera(w)), float32(narrowestView)
	for e := range ecs.Each[zombie](w) {
		if at := onScreen(w, placeOf(w, e).Sub(eye)); at.Y() < 0 {
			wanted = max(wanted, 2*peteca.Atan2(mgl32.Abs(at.X())+margin, -at.Y()))
		}
	}
	lens := ecs.Get[components.Camera3D](w, theCamera(w))
	lens.MinHorizontalFOV = peteca.Damp(lens.MinHorizontalFOV, min(wanted, widestView), 3, peteca.Clock(w).Delta)
}

// watchHandOver looks past the courier's shoulder, so that he does not hide the customer.
func watchHandOver(w *ecs.World) {
	if !ecs.Resource[handover](w).Running() {
		return
	}
	o, out := outlookOf(w), placeOf(w, theCourier(w)).Sub(door)
	bearing := float64(peteca.Atan2(out.X(), out.Y()))
	gap := math.Remainder(bearing-math.Copysign(0.65, bearing)-float64(o.Yaw), 2*math.Pi)
	o.Yaw += peteca.Damp(0, float32(gap), 3, peteca.Clock(w).Delta)
}

// seeThrough is the component of a tree, which fades while it hides the courier.
// Pulling in for every branch would jerk the camera about.
type seeThrough struct{ Opacity float32 }

func (*seeThrough) Describe() ecs.Description { return ecs.About[seeThrough]{Class: ecs.Local} }

func fadeTrees(w *ecs.World) {
	const spread = 2.4
	courier := placeOf(w, theCourier(w))
	for e, tree := range ecs.Each[seeThrough](w) {
		wanted := float32(1)
		if at := onScreen(w, placeOf(w, e).Sub(courier)); at.Y() > 0 && at.Y() < cameraDistance+1 && mgl32.Abs(at.X()) < spread {
			wanted = 0.25
		}
		tree.Opacity = peteca.Damp(tree.Opacity, wanted, 9, peteca.Clock(w).Delta)
		ecs.Get[components.Model](w, e).Tint = render.White.Fade(tree.Opacity)
	}
}

// roof is the resource of the house's roof, which fades while it hides the courier.
// The eaves are too low, and too near the walls, for the camera to pull in under them.
type roof struct {
	Entity  ecs.Entity
	Parts   [2]render.Bounds // about the middle of the house
	Opacity float32
}

func (*roof) Describe() ecs.Description { return ecs.About[roof]{Class: ecs.Local} }

func fadeRoof(w *ecs.World) {
	const lead = 0.4 // so that it has faded by the time that it would hide him
	r, house, margin := ecs.Resource[roof](w), mgl32.Vec3{0, 0, houseZ}, mgl32.Vec3{lead, lead / 4, lead}
	eye, wanted := ecs.Get[components.Transform](w, theCamera(w)).Position, float32(1)
	sight := render.Ray{Origin: eye.Sub(house), Direction: headOf(w).Sub(eye)}
	for _, part := range r.Parts {
		if at, hit := sight.HitBounds(render.Bounds{Min: part.Min.Sub(margin), Max: part.Max.Add(margin)}); hit && at < 1 {
			wanted = 0.2
		}
	}
	r.Opacity = peteca.Damp(r.Opacity, wanted, 20, peteca.Clock(w).Delta)
	ecs.Get[components.Model](w, r.Entity).Tint = render.White.Fade(r.Opacity)
}

// headOf returns the top of the courier's head.
func headOf(w *ecs.World) mgl32.Vec3 {
	at := placeOf(w, theCourier(w))
	return mgl32.Vec3{at.X(), 2, at.Y()}
}

// slideOffHouse returns which way to turn, from -1 to 1, while the house is
// pulling the camera in: along the wall, until there is room again.
func slideOffHouse(w *ecs.World) float32 {
	const margin = cameraClearance + 0.05
	from, back := placeOf(w, theCourier(w)).Sub(mgl32.Vec2{0, houseZ}), screenDown(w)
	corner := mgl32.Vec3{art.HouseWidth/2 + margin, 1, art.HouseDepth/2 + margin}
	ray := render.Ray{Origin: mgl32.Vec3{from.X(), 0, from.Y()}, Direction: mgl32.Vec3{back.X(), 0, back.Y()}}
	distance, hit := ray.HitBounds(render.Bounds{Min: vec.Scale(corner, -1), Max: corner})
	if !hit || distance == 0 || distance > cameraDistance {
		return 0
	}
	return float32(math.Copysign(float64(1-float32(distance/cameraDistance)), float64(vec.Dot(from, screenRight(w)))))
}
