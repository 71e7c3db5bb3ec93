package ui

import (
	"fmt"
	"math"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/systems/internal/setting"
)

// finite returns v. If that is NaN or infinite it ends the game, and returns 0.
func (n Node) finite(field string, v float32) float32 {
	if v >= -math.MaxFloat32 && v <= math.MaxFloat32 {
		return v
	}
	return n.refuse((*setting.Check).Finite, field, v)
}

// amount is finite for a number that cannot be negative either.
func (n Node) amount(field string, v float32) float32 {
	if v >= 0 && v <= math.MaxFloat32 {
		return v
	}
	return n.refuse((*setting.Check).Amount, field, v)
}

// number is finite for a number in which an infinity means no limit.
func (n Node) number(field string, v float32) float32 {
	if !math.IsNaN(float64(v)) {
		return v
	}
	return n.refuse((*setting.Check).Number, field, v)
}

func (n Node) refuse(check func(*setting.Check, string, float32), field string, v float32) float32 {
	var c setting.Check
	check(&c, field, v)
	peteca.Fail(n.u.world, fmt.Errorf("ui: %s: its %s", n.name(), c.String()))
	return 0
}

// checkFont ends the game if the node's text cannot be drawn in its style.
func (n Node) checkFont() {
	if err := n.data().font.Check(); err != nil {
		peteca.Fail(n.u.world, fmt.Errorf("ui: %s: %w", n.name(), err))
		n.data().font.Style = text.Style{}
	}
}

// name tells a node by its label, or by the nearest one around it.
func (n Node) name() string {
	for within := ""; n.index != 0; n.index, within = n.box().Parent, "a node in " {
		if label := n.data().label; label != "" {
			return fmt.Sprintf("%s%q", within, label)
		}
	}
	return "a node with no label"
}
