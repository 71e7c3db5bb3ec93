//peteca:presentation

package light2d

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/lightmap"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/internal/solid"
)

var lights = ecs.NewQuery[struct {
	*Light
	*components.Pose
}]()

// lighter holds the memory that drawing reuses.
type lighter struct {
	layered bool // it draws between two layers of sprites
	picture lightmap.Map
	pieces  []solid.Piece
}

func seesMain(w *ecs.World) bool { return draw.Sees(w, 0) }

// seesALight tells a world of another mask from a layer such as a HUD, which stays unlit.
func seesALight(w *ecs.World) bool {
	for e := range lights.Each(w) {
		if draw.Sees(w, e) {
			return true
		}
	}
	return false
}

func (l *lighter) draw(w *ecs.World, f *render.Frame) {
	environment := ecs.Resource[Environment](w)
	view := draw.FrameView(w, f)
	if flat := view.Camera != 0 || draw.View2D(w).Camera == 0; !flat || environment.Ambient == render.White || !seesMain(w) && !seesALight(w) {
		return
	}
	seen := view.Bounds()
	var casting render.Rect // where a collider can shade the view
	for e, it := range lights.Each(w) {
		pose := it.At(f.Blend)
		at := pose.XY()
		reach := render.Centered(at[0], at[1], 2*it.Range, 2*it.Range)
		if it.Hidden || !it.Known() || !reach.Overlaps(seen) || !draw.Shines(w, e) {
			continue
		}
		axis := pose.Apply(mgl32.Vec3{1, 0, 0}).Sub(pose.Position) // which a negative scale turns around
		l.picture.Light(lightmap.Light{
			Position: at, Color: cmp.Or(it.Color, render.White), Intensity: it.Intensity, Range: it.Range,
			Heading: angleOf(axis), Angle: it.Angle, InnerAngle: it.InnerAngle, Radius: cmp.Or(it.Radius, it.Range/40), NoShadows: it.NoShadows,
		})
		if !it.NoShadows {
			casting = casting.Union(reach.Intersect(seen.Union(render.Centered(at[0], at[1], 1, 1)).Inset(-it.Range / 8)))
		}
	}
	if colliders := solid.FlatOf(w); colliders != nil && colliders.Plane() == components.XY && !casting.Empty() {
		l.pieces = colliders.AppendPiecesIn(l.pieces[:0], casting, solid.Filter{Ignore: environment.Ignore})
		for i := range l.pieces {
			l.addSolid(w, &l.pieces[i], f.Blend)
		}
	}
	l.picture.Draw(f, matrixOf(view), environment.Ambient)
}

// addSolid adds a piece where its entity is drawn, which is between two ticks.
func (l *lighter) addSolid(w *ecs.World, p *solid.Piece, blend float32) {
	points := p.Points[:p.Count]
	if pose, ok := ecs.Lookup[components.Pose](w, p.Entity); ok && pose.Before != pose.Now {
		shown := pose.At(blend)
		turn := mgl32.Rotate2D(shown.Angle() - pose.Now.Angle())
		for i, point := range points {
			points[i] = shown.XY().Add(turn.Mul2x1(point.Sub(pose.Now.XY())))
		}
	}
	l.picture.Solid(points, p.Radius)
}

func angleOf(v mgl32.Vec3) float32 { return float32(math.Atan2(float64(v[1]), float64(v[0]))) }

// matrixOf returns the transform from the world to the screen. It is measured across the view, so
// that it is exact far from the origin too.
func matrixOf(view draw.View) mgl32.Mat3 {
	seen := view.Bounds()
	corner := mgl32.Vec2{seen.X, seen.Y}
	from := view.ToScreen(corner)
	x := view.ToScreen(mgl32.Vec2{seen.Right(), seen.Y}).Sub(from).Mul(1 / seen.W)
	return mgl32.Mat3{x[0], x[1], 0, -x[1], x[0], 0, from[0], from[1], 1}.Mul3(mgl32.Translate2D(-corner[0], -corner[1]))
}
