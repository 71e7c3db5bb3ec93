package tilemap_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/tilemap"
)

func TestAPathStartsAtWhatFollowsIt(t *testing.T) {
	s := show(t, "", `<objectgroup offsetx="5"><object id="1" type="lift" x="10" y="20"/></objectgroup><objectgroup offsety="7">
		<object id="2" x="3" y="3" rotation="90"><polyline points="1,0 9,0 9,-4"/></object>
		<object id="3" x="3" y="3"><polygon points="0,0 8,0 0,8"/></object></objectgroup>`)
	w := s.World()
	ecs.Get[components.Transform](w, s.root).Scale = mgl32.Vec3{2, 2, 1}
	for id, want := range map[int][]mgl32.Vec3{2: {{10, 20}, {10, 28}, {14, 28}}, 3: {{10, 20}, {18, 20}, {10, 28}, {10, 20}}, 9: nil} {
		got := tilemap.Path(w, tilemap.FindObject(w, s.root, 1), id)
		if !slices.EqualFunc(got, want, func(a, b mgl32.Vec3) bool { return a.Sub(b).Vec2().Len() < 1e-4 }) {
			t.Errorf("the path of object %d is %v, want %v", id, got, want)
		}
	}
	s.Step(1)
	if lines := s.Warnings(); len(lines) != 1 || !strings.Contains(lines[0], "object 1 (lift) has no object 9") {
		t.Errorf("the warnings are %q", lines)
	}
}
