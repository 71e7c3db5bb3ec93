package scenes

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
)

// Run is a scene in the engine.
type Run struct {
	engine *solver.Engine
	bodies int
}

func (b *Body) def(kind solver.Kind) solver.BodyDef {
	shape := solver.Capsule(b.Radius, b.Length)
	if b.Radius == 0 {
		shape = solver.Box(b.Size.Elem())
	}
	shape.Friction = Friction
	return solver.BodyDef{Kind: kind, Shapes: []solver.Shape{shape}, State: solver.State{Position: b.Position}}
}

// Load puts the scene in a new engine, which steps on up to so many cores.
func (s *Scene) Load(workers int) (*Run, error) {
	var defs []solver.BodyDef
	for i := range s.Bodies {
		defs = append(defs, s.Bodies[i].def(solver.Dynamic))
	}
	for i := range s.Walls {
		defs = append(defs, s.Walls[i].def(solver.Static))
	}
	if s.Points != nil {
		mesh, err := solver.NewMesh(s.Points, s.Indices)
		if err != nil {
			return nil, err
		}
		defs = append(defs, solver.BodyDef{Shapes: []solver.Shape{solver.Of(mesh)}})
	}
	r := &Run{solver.New(), len(s.Bodies)}
	r.engine.SetWorkers(workers)
	for _, def := range defs {
		if _, err := r.engine.AddBody(def); err != nil {
			return nil, err
		}
	}
	return r, r.engine.Configure(solver.Settings{Gravity: mgl32.Vec3{0, -Gravity, 0}})
}

// Step takes one step.
func (r *Run) Step() { r.engine.Step(Step) }

// Positions returns where the bodies are.
func (r *Run) Positions() []mgl32.Vec3 {
	positions := make([]mgl32.Vec3, r.bodies)
	for i := range positions {
		positions[i] = r.engine.State(solver.BodyID(i + 1)).Position
	}
	return positions
}

// CastRays writes the fraction at which each ray first hits, or 1 for a miss.
func (r *Run) CastRays(rays [][2]mgl32.Vec3, fractions []float32) {
	for i, ray := range rays {
		fractions[i] = 1
		if hit := r.engine.CastRay(solver.Ray{From: ray[0], To: ray[1]}); hit.Found {
			fractions[i] = hit.Fraction
		}
	}
}

// Rewind appends a snapshot to dst, and restores it.
func (r *Run) Rewind(dst []byte) ([]byte, error) {
	data, err := r.engine.AppendBinary(dst)
	if err != nil {
		return dst, err
	}
	return data, r.engine.UnmarshalBinary(data[len(dst):])
}
