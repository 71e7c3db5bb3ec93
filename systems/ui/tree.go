package ui

import (
	"github.com/peteca-engine/peteca/platform"
)

// publish adds a node and its children to the output's tree of roles and labels.
func (n Node) publish(parent id, inert bool) {
	d, u := n.data(), n.u
	if d.ghost {
		return
	}
	if d.role != "" {
		out := platform.Node{
			ID: uint64(d.id), Parent: uint64(parent), Role: d.role, Label: d.label, Value: d.value,
			State: n.publicState(inert), Rect: d.visible,
		}
		if d.traits.has(edits) && n.Focused() {
			u.output().TextEntry = platform.TextEntry{Active: true, Rect: out.Rect}
		}
		u.output().Nodes = append(u.output().Nodes, out)
		parent = d.id
	}
	for i := n.box().First; i != 0; i = u.tree.Boxes[i].Next {
		Node{u, i}.publish(parent, inert)
	}
}

func (n Node) publicState(inert bool) (state platform.NodeState) {
	d := n.data()
	if n.Focused() {
		state |= platform.Focused
	}
	if d.traits.has(disabled) {
		state |= platform.Disabled
	}
	if inert {
		state |= platform.Inert
	}
	switch {
	case !d.selected:
	case d.role == platform.RoleCheckbox || d.role == platform.RoleRadio:
		state |= platform.Checked
	default:
		state |= platform.Selected
	}
	return state
}
