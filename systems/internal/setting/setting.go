// Package setting checks the numbers that a game gives to a system. Its methods
// are small enough to be inlined, so a system can check every entity in every tick.
package setting

import (
	"fmt"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
)

// Check remembers the last field that was out of its range. The zero Check has found none.
type Check struct {
	field, valid string
	value        float32
}

// Number refuses NaN alone, for a field in which an infinity means no limit.
func (c *Check) Number(field string, v float32) {
	if math.IsNaN(float64(v)) {
		*c = Check{field, "a number", v}
	}
}

// Finite refuses NaN and the infinities.
func (c *Check) Finite(field string, v float32) {
	if !(v >= -math.MaxFloat32 && v <= math.MaxFloat32) {
		*c = Check{field, "a finite number", v}
	}
}

// Amount refuses what Finite does, and negative numbers.
func (c *Check) Amount(field string, v float32) {
	if !(v >= 0 && v <= math.MaxFloat32) {
		*c = Check{field, "a finite number of 0 or more", v}
	}
}

// Limit is Amount for a field in which infinity means no limit.
func (c *Check) Limit(field string, v float32) {
	if !(v >= 0) {
		*c = Check{field, "0 or more", v}
	}
}

// Within refuses what is not from 0 to most, which valid puts in words.
func (c *Check) Within(field string, v, most float32, valid string) {
	if !(v >= 0 && v <= most) {
		*c = Check{field, valid, v}
	}
}

// Duration refuses a negative time.
func (c *Check) Duration(field string, d time.Duration) {
	if d < 0 {
		*c = Check{field, "0 seconds or more", float32(d) / float32(time.Second)}
	}
}

// Vec2 is Finite for each axis.
func (c *Check) Vec2(field string, v mgl32.Vec2) {
	c.Finite(field, v[0])
	c.Finite(field, v[1])
}

// Vec3 is Finite for each axis.
func (c *Check) Vec3(field string, v mgl32.Vec3) {
	for _, part := range v {
		c.Finite(field, part)
	}
}

// Size is Amount for each axis.
func (c *Check) Size(field string, v mgl32.Vec2) {
	c.Amount(field, v[0])
	c.Amount(field, v[1])
}

// OK reports whether every field was in its range.
func (c *Check) OK() bool { return c.field == "" }

// String says what is wrong, and what would be right.
func (c *Check) String() string {
	return fmt.Sprintf("%s is %v: it must be %s", c.field, c.value, c.valid)
}

// Passes is OK, but it ends the game, with an error that names the entity, where that is false.
func (c *Check) Passes(w *ecs.World, e ecs.Entity, component string) bool {
	if c.field != "" {
		fail(w, e, component, *c)
	}
	return c.field == ""
}

func fail(w *ecs.World, e ecs.Entity, component string, c Check) {
	peteca.Fail(w, fmt.Errorf("entity %v has a %s whose %s", e, component, c.String()))
}

// CheckEach checks every component of a type, and stops at the first that does not pass.
func CheckEach[T any](w *ecs.World, name string, check func(*Check, *T)) {
	var c Check
	for e, component := range ecs.Each[T](w) {
		if check(&c, component); !c.Passes(w, e, name) {
			return
		}
	}
}
