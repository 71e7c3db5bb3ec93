// Package route moves entities along lines of points, in a 2D game or a 3D one:
// lifts, patrols and sliding doors.
//
// A [Follower] writes its entity's Transform, and needs no physics. With a
// kinematic body, the entity carries and pushes whatever it meets.
package route

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/vec"
)

// Follower takes an entity from its first point to its last, and back, for ever.
// If the last point is the first again, it goes around. Any field may change at any time.
type Follower struct {
	// Points are values of the Transform's Position. tilemap.Path gives those of a Tiled polyline.
	Points []mgl32.Vec3
	Speed  float32       // units a second
	Wait   time.Duration // at each end
	// Smooth leaves each end and reaches the other gently, in the same time.
	Smooth bool
	// Once stays at the end that it reaches. Change Backward to send it to the other.
	Once   bool
	Paused bool

	// Distance is how far along the line it is, and Backward whether it is on its way to the first point.
	Distance float32
	Backward bool

	waiting float32 `ecs:"waiting"` // seconds left
}

// Describe has it bring a Transform.
func (*Follower) Describe() ecs.Description {
	return ecs.About[Follower]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "route.Plugin"}
}

// Arrived is the event of a [Follower] reaching an end of its line.
type Arrived struct {
	Entity ecs.Entity
	Point  int // 0, or the index of the last point
}

// Plugin moves every [Follower].
func Plugin(app *peteca.App) {
	app.World.Register(ecs.TypeOf[Follower]())
	app.OnTick(Follow)
}

var followers = ecs.NewQuery[struct {
	*Follower
	*components.Transform
}]()

// Follow is the plugin's system, in the stage Update.
func Follow(w *ecs.World) {
	dt := peteca.Clock(w).Delta
	for e, f := range followers.Each(w) {
		if len(f.Points) == 0 || !f.valid(w, e) {
			continue
		}
		length := f.Length()
		f.Distance = mgl32.Clamp(f.Distance, 0, length)
		if !f.Paused && f.Speed > 0 && length > 0 {
			f.travel(w, e, length, dt)
		}
		f.Position = f.place(length)
	}
}

// Length returns the length of the line.
func (f *Follower) Length() (length float32) {
	for i := 1; i < len(f.Points); i++ {
		length += vec.Distance(f.Points[i-1], f.Points[i])
	}
	return length
}

// travel spends some seconds on waiting and moving, so that no time is lost at an end.
func (f *Follower) travel(w *ecs.World, e ecs.Entity, length, seconds float32) {
	const mostEnds = 8 // in a tick: a line that is shorter still only flickers
	for range mostEnds {
		waited := min(f.waiting, seconds)
		f.waiting, seconds = f.waiting-waited, seconds-waited
		end, point, way := length, len(f.Points)-1, float32(1)
		if f.Backward {
			end, point, way = 0, 0, -1
		}
		left, step := mgl32.Abs(end-f.Distance), float32(f.Speed*seconds)
		if step == 0 || left == 0 && f.Once {
			return
		}
		if step < left {
			if f.Distance += float32(way * step); f.Distance != end {
				return
			}
		}
		f.Distance, seconds = end, max(seconds-left/f.Speed, 0)
		ecs.Publish(w, Arrived{e, point})
		switch {
		case f.Once:
			return
		case f.Points[0] == f.Points[len(f.Points)-1]:
			f.Distance = length - end
		default:
			f.Backward = !f.Backward
		}
		f.waiting = float32(f.Wait) / float32(time.Second)
	}
}

func (f *Follower) place(length float32) mgl32.Vec3 {
	along := f.Distance
	if along >= length {
		return f.Points[len(f.Points)-1]
	}
	if f.Smooth {
		along = float32(length * (1 - peteca.Cos(math.Pi*along/length)) / 2)
	}
	for i, to := range f.Points[1:] {
		leg := vec.Distance(f.Points[i], to)
		if along < leg {
			return vec.Lerp(f.Points[i], to, along/leg)
		}
		along -= leg
	}
	return f.Points[len(f.Points)-1]
}

func (f *Follower) valid(w *ecs.World, e ecs.Entity) bool {
	var check setting.Check
	check.Amount("Speed", f.Speed)
	check.Finite("Distance", f.Distance)
	check.Duration("Wait", f.Wait)
	for _, point := range f.Points {
		check.Vec3("Points", point)
	}
	return check.Passes(w, e, "route.Follower")
}
