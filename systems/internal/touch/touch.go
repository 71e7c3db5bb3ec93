// Package touch is what Touches does in both physics plugins: it picks pairs of
// entities by their components, and warns of a pair that can never be heard to touch.
package touch

import (
	"fmt"
	"slices"
	"sync"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
)

// Order returns two entities with the one that has an A first, and reports whether the other has a B.
func Order[A, B any](w *ecs.World, a, b ecs.Entity) (first, second ecs.Entity, ok bool) {
	if !ecs.Has[A](w, a) || !ecs.Has[B](w, b) {
		a, b = b, a
	}
	return a, b, ecs.Has[A](w, a) && ecs.Has[B](w, b)
}

// Pairs are the pairs of types that Touches has been asked about.
type Pairs struct {
	mutex sync.Mutex // systems may run side by side
	list  []pair
}

// Reports says whether an entity has a body, and whether one of its shapes raises events.
type Reports func(w *ecs.World, e ecs.Entity) (does, hasBody bool)

type pair interface {
	check(w *ecs.World, plugin string, reports Reports)
}

// Watch adds a pair.
func Watch[A, B any](p *Pairs) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if one := pair(touching[A, B]{}); !slices.Contains(p.list, one) {
		p.list = append(p.list, one)
	}
}

// Warn has an app's checks warn, in a plugin's name, of each pair whose bodies raise no events.
func (p *Pairs) Warn(app *peteca.App, plugin string, reports Reports) {
	app.OnCheck(func(w *ecs.World) {
		for _, one := range p.list {
			one.check(w, plugin, reports)
		}
	})
}

type touching[A, B any] struct{}

func (touching[A, B]) check(w *ecs.World, plugin string, reports Reports) {
	if silent[A](w, reports) && silent[B](w, reports) {
		peteca.Warn(w, fmt.Errorf("%[1]s.Touches hears nothing between %v and %v, as neither has a shape that reports: use Shape.WithReport, or %[1]s.Sensor",
			plugin, ecs.TypeOf[A](), ecs.TypeOf[B]()))
	}
}

// silent reports whether there are bodies with a T, and none raises events.
func silent[T any](w *ecs.World, reports Reports) (some bool) {
	for e := range ecs.Each[T](w) {
		does, hasBody := reports(w, e)
		if does {
			return false
		}
		some = some || hasBody
	}
	return some
}
