package mirror

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
)

func TestOnlyChangesAreSent(t *testing.T) {
	var m Mirror
	title := platform.Node{ID: 1, Role: platform.RoleHeading, Label: "Quiz"}
	answer := platform.Node{ID: 2, Parent: 1, Role: platform.RoleRadio, Label: "2/4", State: platform.Checked | platform.Focused}
	m.Observe(&platform.Output{Nodes: []platform.Node{title}})
	m.Update()
	if _, changed := m.Update(); changed || m.Urgent() {
		t.Error("the same interface is sent again")
	}
	m.Observe(&platform.Output{Nodes: []platform.Node{title}, Announcements: []string{"one"}})
	m.Observe(&platform.Output{Nodes: []platform.Node{title, answer}, Announcements: []string{"two"}})
	got, _ := m.Update()
	want := Update{
		Order: [][2]string{{"1", "0"}, {"2", "1"}}, Focus: "2", Announcements: []string{"one", "two"},
		Nodes: []Element{{ID: "2", Rect: [4]int{0, 0, 1, 1}, Attributes: map[string]string{
			"role": "radio", "aria-label": "2/4", "aria-checked": "true", "tabindex": "-1",
		}}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	m.Observe(&platform.Output{})
	if got, _ := m.Update(); got.Order == nil || len(got.Order) > 0 {
		t.Errorf("an empty interface has the order %#v", got.Order)
	}
}

func TestAClickScrollsToItsControlFirst(t *testing.T) {
	var (
		m     Mirror
		queue input.Queue
		tick  input.Tick
	)
	step := func(n platform.Node) {
		n.ID = 9
		m.Observe(&platform.Output{Nodes: []platform.Node{n}})
		m.Press(&queue)
		queue.Next(&tick)
	}
	m.Activate("9")
	if step(platform.Node{Aim: mgl32.Vec2{5, 5}, Wheel: mgl32.Vec2{0, 3}}); tick.Wheel.Y() != 3 {
		t.Errorf("the wheel turned by %v", tick.Wheel)
	}
	inView := platform.Node{Rect: render.XYWH(10, 80, 20, 20)}
	if step(inView); len(tick.Pointers) > 0 {
		t.Errorf("a moving control got %v", tick.Pointers)
	}
	step(inView)
	at := mgl32.Vec2{20, 90}
	if diff := cmp.Diff([]input.PointerEvent{{Phase: input.Press, Position: at}, {Phase: input.Release, Position: at}}, tick.Pointers); diff != "" {
		t.Error(diff)
	}
}
