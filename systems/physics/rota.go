package physics

import "github.com/peteca-engine/peteca/systems/physics/engine"

// Finding an edit means reading every shape, and a large map has hundreds of
// thousands. So static bodies of many shapes take turns, once there are too many.
const (
	bulky        = 32   // shapes in one body, and more
	shapesInStep = 4096 // of such bodies, that a step reads
)

// rota says whose turn it is. It is of the simulation, so that every peer and
// every replay notices an edit in the same tick.
type rota struct {
	shapes uint32 `ecs:"shapes"` // in bulky static bodies, at the last Sync
	turn   uint32 `ecs:"turn"`
}

func (b *Body) takesTurns() bool { return len(b.Shapes) >= bulky && b.Kind == engine.Static }

func (r *rota) count(b *Body) {
	if b.takesTurns() {
		r.shapes += uint32(len(b.Shapes))
	}
}

func (r *rota) advance() {
	if r.shapes > shapesInStep {
		r.turn++
	}
}

// sameShapes reports whether a body's shapes are those of its link, as far as it is their turn.
func (r rota) sameShapes(b *Body, l *link) bool {
	if r.shapes > shapesInStep && b.takesTurns() && (r.turn+l.serial)%(r.shapes/shapesInStep+1) != 0 {
		return uint16(l.shapes) == uint16(len(b.Shapes))
	}
	return l.shapes == stampOf(b.Shapes)
}
