package inspect

import (
	"slices"
	"strings"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/ui"
)

// entityPage lists the game's entities, and shows the one that is selected.
type entityPage struct {
	search   string
	found    []ecs.Entity
	selected ecs.Entity
	names    map[ecs.Type]string
	editor   editor
}

var everything = ecs.NewQuery[struct{}]()

func (p *entityPage) show(u *ui.UI, w *ecs.World) {
	u.TextField("Search", &p.search, ui.Field{Placeholder: "Search by component or number"})
	p.find(w)
	u.Caption(u.Sprintf("%d of %d entities", len(p.found), w.Len()))
	u.List("Entity list", len(p.found), 24, func(i int) {
		e := p.found[i]
		row := u.Row().Clickable("Entity "+e.String()).MinSize(0, 24).Pad(0, 6).Radius(4).Selected(e == p.selected).
			WhenHovered(func(n ui.Node) { n.Fill(u.Theme.Raised) }).
			WhenSelected(func(n ui.Node) { n.Fill(u.Theme.Accent.Fade(0.35)) }).
			Do(func() {
				u.Label(e.String()).Bold().Width(48)
				u.Label(p.describe(w, e)).Lines(1).Grow()
			})
		if row.Clicked() {
			p.selected = e
		}
	}).Share(1, 0.28)
	u.Divider()
	u.Scroll("Components").Grow().Pad(0, 10, 0, 0).Gap(3).Do(func() {
		if !w.Alive(p.selected) {
			u.Caption("Select an entity to see and edit its fields.")
		}
		for t, value := range w.Components(p.selected) {
			if t == ecs.TypeOf[components.Pose]() {
				continue // worked out from the Transform in every tick
			}
			u.Label(t.String()).Bold().Color(u.Theme.Accent).Margin(6, 0, 0, 0)
			p.editor.show(u, w, p.name(t), "", value)
		}
	})
}

// find lists the entities that match every word of the search. All those of a
// chunk have the same components, so one is read for each.
func (p *entityPage) find(w *ecs.World) {
	p.found = p.found[:0]
	for chunk := range everything.Chunks(w) {
		components := strings.ToLower(p.describe(w, chunk.Entities()[0]))
		left := slices.DeleteFunc(strings.Fields(strings.ToLower(p.search)), func(word string) bool {
			return strings.Contains(components, word) && strings.Trim(word, "0123456789") != ""
		})
		for _, e := range chunk.Entities() {
			if len(left) == 0 || len(left) == 1 && left[0] == e.String() {
				p.found = append(p.found, e)
			}
		}
	}
	slices.SortFunc(p.found, func(a, b ecs.Entity) int { return a.Index() - b.Index() })
}

// describe names an entity's components, the game's own before the common ones.
func (p *entityPage) describe(w *ecs.World, e ecs.Entity) string {
	var own, common []string
	for t, value := range w.Components(e) {
		if strings.HasSuffix(value.Type().PkgPath(), "/peteca/components") {
			common = append(common, p.name(t))
		} else {
			own = append(own, p.name(t))
		}
	}
	return strings.Join(append(own, common...), ", ")
}

// name returns a type's name without its package.
func (p *entityPage) name(t ecs.Type) string {
	if p.names == nil {
		p.names = map[ecs.Type]string{}
	}
	if _, known := p.names[t]; !known {
		full := t.String()
		p.names[t] = full[strings.IndexByte(full, '.')+1:]
	}
	return p.names[t]
}
