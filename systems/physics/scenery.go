package physics

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/solid"
)

// Scenery is the plugin for a game whose bodies are only walls to chasers, paths and lines
// of sight. It simulates nothing, and links no engine. [Plugin] does all that it does.
func Scenery(app *peteca.App) {
	w := app.World
	w.Register(ecs.TypeOf[Body]())
	if solid.FlatOf(w) == nil {
		solid.OfferFlat(w, unsimulated{colliders{w}})
		solid.OfferAdopter(w, func(file *ecs.World, e ecs.Entity, shape solid.FormerShape) bool {
			ecs.Resource[Settings](file).Plane = colliders{w}.Plane() // which a world saved with no bodies lacks
			return colliders{w}.adopt(file, e, shape)
		})
	}
}

// unsimulated answers from the components alone what [colliders] asks of the engine.
type unsimulated struct{ colliders }

func (u unsimulated) Cast(from, to mgl32.Vec2, radius float32, f solid.Filter) (solid.FlatHit, bool) {
	return firstCrossing(u.PiecesAlong(from, to, radius, f), from, to, radius)
}

func (u unsimulated) PiecesAlong(from, to mgl32.Vec2, radius float32, f solid.Filter) iter.Seq[solid.Piece] {
	way, across := to.Sub(from), radius+radius
	area := render.XYWH(min(from[0], to[0])-radius, min(from[1], to[1])-radius, mgl32.Abs(way[0])+across, mgl32.Abs(way[1])+across)
	return slices.Values(slices.DeleteFunc(u.AppendPiecesIn(nil, area, f), func(p solid.Piece) bool {
		s, crosses := p.Crossing(from, way, radius)
		return !crosses || s.Enter > 1 || s.Leave < 0
	}))
}
