package engine_test

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func TestMassOf(t *testing.T) {
	type vec = mgl32.Vec2
	sensor := engine.Circle(9)
	sensor.Sensor = true
	for name, c := range map[string]struct {
		shapes []engine.Shape
		want   engine.Mass
	}{
		"circle":     {[]engine.Shape{engine.Circle(2).At(5, 1), sensor}, engine.Mass{Total: 4 * math.Pi, Center: vec{5, 1}, Inertia: 8 * math.Pi}},
		"box":        {[]engine.Shape{engine.Box(2, 4).At(-3, 0)}, engine.Mass{Total: 8, Center: vec{-3, 0}, Inertia: 8 * 20.0 / 12}},
		"two halves": {[]engine.Shape{engine.Box(2, 2).At(0, 1), engine.Box(2, 2).At(0, -1)}, engine.Mass{Total: 8, Inertia: 8 * 20.0 / 12}},
		"triangle":   {[]engine.Shape{engine.Polygon(vec{}, vec{0, 3}, vec{3, 0})}, engine.Mass{Total: 4.5, Center: vec{1, 1}, Inertia: 4.5}},
		"capsule":    {[]engine.Shape{engine.Segment(vec{-1, 0}, vec{1, 0}, 1)}, engine.Mass{Total: 4 + math.Pi, Inertia: 16.0/3 + 1.5*math.Pi}},
	} {
		got := engine.MassOf(c.shapes)
		if off := (mgl32.Vec2{got.Total - c.want.Total, got.Inertia - c.want.Inertia}).Len() + got.Center.Sub(c.want.Center).Len(); off > 1e-4 {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestEachFieldOfAShapeHasAMethodThatSetsOnlyIt(t *testing.T) {
	before := reflect.ValueOf(engine.Circle(1))
	for field := range before.Type().Fields() {
		if field.Name == "Points" || field.Name == "Count" { // which the constructors, At, Turned and Scaled set
			continue
		}
		with := before.MethodByName("With" + field.Name)
		if !with.IsValid() {
			t.Fatalf("there is no With%s", field.Name)
		}
		var args []reflect.Value
		for in := range with.Type().Ins() {
			args = append(args, reflect.ValueOf(2).Convert(in))
		}
		after := with.Call(args)[0]
		for other := range before.Type().Fields() {
			if same := after.FieldByIndex(other.Index).Equal(before.FieldByIndex(other.Index)); same == (other.Name == field.Name) {
				t.Errorf("With%s gives %+v", field.Name, after)
			}
		}
	}
}

func Example() {
	def := engine.BodyDef{Kind: engine.Dynamic, Shapes: []engine.Shape{engine.Box(2, 1)}}
	fmt.Println(engine.MassOf(def.Shapes).Total, def.Validate())

	def.Shapes[0].Friction = -1
	fmt.Println(def.Validate())
	// Output:
	// 2 <nil>
	// shape 0: friction is -1: use a number from 0 to 1e+06
}
