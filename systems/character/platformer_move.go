package character

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/character/internal/sweep"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

// stride is a platformer's move in one tick.
type stride struct {
	*mover2D
	*Platformer
	step float32
	// flattest is the cosine of the steepest ground, and grade its tangent.
	flattest, grade float32
	impact          float32    // the speed at which it has landed
	carried         mgl32.Vec2 // how far the ground has moved under it
	stepped         bool
}

func (p *Platformer) move(m *mover2D) {
	slope := cmp.Or(p.MaxSlope, defaultSlope) + 1e-3 // so that a slope of exactly that is ground
	s := stride{mover2D: m, Platformer: p, step: orShare(p.StepHeight, m.Size()[1], 1.0/8), flattest: peteca.Cos(slope), grade: peteca.Tan(slope)}
	m.Filter.SkipOneWay = p.through != 0
	if p.Grounded() {
		s.checkGround()
	}
	airborne, from := !p.Grounded(), m.At
	if s.pulled() {
		s.follow()
	} else {
		s.travel()
	}
	if airborne && p.Grounded() {
		ecs.Publish(m.w, Landed{m.entity, s.impact})
	}
	s.sink(m.At.Sub(from))
	s.feelAround()
	p.place, p.fall = m.At, m.velocity[1]
}

// checkGround lets go of the ground if the game has thrown it, or has put it elsewhere.
func (s *stride) checkGround() {
	s.carried = s.carry()
	if s.thrown() {
		s.Ground = 0
		return
	}
	if s.At == s.place {
		return
	}
	if vec.Distance(s.At.Sub(s.place), s.carried) < s.Slop { // it was moved along with the ground
		s.carried = mgl32.Vec2{}
		return
	}
	start := s.At
	s.Slide(s.carried)
	if _, ok := s.findGround(s.step); !ok {
		s.Ground = 0
	}
	s.At = start
}

// thrown reports whether something other than a jump is taking it off the ground.
func (s *stride) thrown() bool {
	next, least := vec.AddScaled(s.velocity, s.gravity, s.dt), s.Slop/s.dt/10
	return next[1] < min(s.fall, 0)-least && vec.Dot(next.Sub(s.floor), s.down) < -least
}

// pulled reports whether a joint, or a dynamic body that is not underfoot, has acted on it.
func (s *stride) pulled() bool {
	pulled := s.jointed
	for c := range physics.Contacts(s.w, s.entity) {
		if sweep.Dynamic(s.w, c.B) {
			pulled = pulled || c.Normal[1] < s.flattest
		} else if b, ok := ecs.Lookup[physics.Body](s.w, c.B); ok && !s.Grounded() && c.ShapeB < len(b.Shapes) && b.Shapes[c.ShapeB].OneWay != (mgl32.Vec2{}) {
			return false // the engine would hold it on a platform that it is dropping through
		}
	}
	return pulled
}

// travel makes the move by shape casts alone.
func (s *stride) travel() {
	if s.Grounded() {
		s.Slide(s.carried)
	}
	s.getOut()
	if s.Grounded() {
		s.walk(s.dt)
	} else {
		s.fly()
	}
}

// follow takes the engine's answer, but for what the engine cannot do: climb a step,
// stand still on a slope, and keep to the ground.
func (s *stride) follow() {
	if !s.Grounded() {
		fall := s.velocity
		s.yield()
		s.getOut()
		if hit, ok := s.findGround(0); ok && vec.Dot(s.velocity.Sub(s.surfaceVelocity(hit.Hit)), hit.Normal) < s.Slop/s.dt {
			s.land(hit)
			s.impact = max(s.impact, fall[1])
		}
		return
	}
	before, moved := *s.Platformer, s.solved.at.Sub(s.At).Sub(s.carried)
	if s.down[0] != 0 && mgl32.Abs(s.pace()) < s.Slop && vec.Len(moved) < float32(vec.Len(s.gravity)*s.dt*s.dt)+s.Slop {
		s.travel()
		return
	}
	s.Slide(s.carried)
	if s.walk(s.dt); s.stepped {
		return
	}
	*s.Platformer = before
	s.yield()
	s.getOut()
	reach := s.snapReach(moved)
	if vec.Dot(moved, s.down) < -s.Slop {
		reach = 0
	}
	s.keepFooting(s.pace(), reach)
}

// carry returns how far the ground has moved under it.
func (s *stride) carry() mgl32.Vec2 {
	foot := s.At.Add(s.foothold)
	if !sweep.Dynamic(s.w, s.Ground) { // the velocity half way keeps it from drifting outwards on what turns
		foot = vec.AddScaled(foot, physics.VelocityAt(s.w, s.Ground, foot), s.dt/2)
	}
	return vec.Scale(s.bodyVelocity(s.Ground, foot, s.down).Add(s.belt), s.dt)
}

// getOut leaves what it overlaps, and lands on what has risen under it.
func (s *stride) getOut() {
	hit := s.escape(&s.Crusher, s.lifts)
	if hit.Entity != 0 && !s.Grounded() && s.walkable(hit.Normal) && vec.Dot(s.velocity.Sub(s.surfaceVelocity(hit)), hit.Normal) <= 0 {
		s.land(footing{Hit: hit, down: vec.Scale(hit.Normal, -1)})
	}
}

// lifts reports whether it is to stand on a dynamic body or a one-way shape that it
// overlaps. A one-way shape must be a step, or have come up from under its feet.
func (s *stride) lifts(hit physics.Hit) bool {
	if !s.walkable(hit.Normal) {
		return false
	}
	if hit.OneWay == (mgl32.Vec2{}) {
		return true
	}
	depth := float32(max(vec.Dot(physics.VelocityAt(s.w, hit.Entity, hit.Point), hit.Normal), 0) * s.dt)
	if s.Grounded() {
		depth = max(depth, s.step)
	}
	return depth > 0 && hit.Stops() && -hit.Distance <= depth+float32(2*s.Slop)
}

// fly moves through the air, until it lands.
func (s *stride) fly() {
	pull := vec.Scale(s.gravity, s.dt)
	by := vec.Scale(vec.AddScaled(s.velocity, pull, 0.5), s.dt)
	s.velocity = s.velocity.Add(pull)
	share := float32(1) // of the tick, that is left
	var last mgl32.Vec2
	for range sweep.MostTurns {
		hit, blocked := s.Advance(by)
		if !blocked {
			return
		}
		by, share = vec.Scale(by, hit.Left), float32(share*hit.Left)
		if hit.Normal[1] > 0.9 {
			var slipped bool
			if by, slipped = s.Slip(by, hit.Normal, orShare(s.CornerSlip, s.Size()[0], 1.0/5)); slipped {
				continue
			}
		}
		if s.touchDown(hit, vec.Scale(pull, share), share) {
			return
		}
		by = deflect(by, hit.Normal, -vec.Dot(by, hit.Normal))
		s.velocity = deflect(s.velocity, hit.Normal, s.approach(hit.Hit))
		if vec.Dot(by, last) < 0 {
			s.velocity = mgl32.Vec2{}
			return
		}
		last = hit.Normal
	}
}

// touchDown ends a flight at what it has hit, if it bounces off that or can stand there.
// By then gravity has yet to add pull, in the share of the tick that is left.
func (s *stride) touchDown(hit sweep.Hit, pull mgl32.Vec2, share float32) bool {
	flying := s.velocity
	if s.velocity = flying.Sub(pull); s.rebound(hit.Hit) {
		return true
	}
	if hit.Normal[1] < 0 && (flying[1] >= 0 || s.walkable(hit.Normal)) {
		if ground, ok := s.findGround(0); ok {
			falling := s.velocity
			s.land(ground)
			s.walk(s.dt * share)
			if s.Grounded() && sweep.Dynamic(s.w, s.Ground) { // the next step hands it the blow
				s.velocity = vec.AddScaled(s.velocity, s.down, max(vec.Dot(falling.Sub(s.velocity), s.down), 0))
			}
			return true
		}
	}
	s.velocity = flying
	return false
}

// deflect takes some of v's way into a surface. A slope that is too steep to stand on
// does so sideways, as a wall does, or pushing against it would climb it.
func deflect(v, normal mgl32.Vec2, into float32) mgl32.Vec2 {
	if normal[1] < 0 && mgl32.Abs(normal[0]) > 0.5 {
		return mgl32.Vec2{v[0] + into/normal[0], v[1]}
	}
	return vec.AddScaled(v, normal, into)
}

// land keeps the speed across, and none of the fall: that would slide it down a slope.
func (s *stride) land(ground footing) {
	s.standOn(ground)
	s.impact = max(s.velocity[1]-s.floor[1], 0)
	s.velocity = vec.AddScaled(s.floor, along(s.down), s.velocity[0]-s.floor[0])
}

// sink ends a drop once the platform is too far above its feet to catch it.
func (s *stride) sink(moved mgl32.Vec2) {
	if s.through == 0 {
		return
	}
	sinking := float32(vec.Dot(physics.VelocityAt(s.w, s.through, s.At.Add(s.foothold)), s.down) * s.dt)
	s.sunk += vec.Dot(moved, s.down) - sinking
	if s.Grounded() || s.sunk > float32(10*s.Slop)+max(sinking, 0) || s.sunk < -s.Size()[1]/4 {
		s.through, s.sunk = 0, 0
	}
}

// feelAround finds the walls and the ceiling that it touches.
func (s *stride) feelAround() {
	var down mgl32.Vec2
	if s.Grounded() && s.walkable(vec.Scale(s.down, -1)) {
		down = s.down
	}
	if s.Alone(down) {
		s.LeftWall, s.RightWall, s.Ceiling = 0, 0, 0
		return
	}
	s.Filter.SkipOneWay = true
	near := s.Around()
	touched := func(way mgl32.Vec2) ecs.Entity {
		faces := func(hit physics.Hit) bool { return !s.walkable(hit.Normal) && vec.Dot(hit.Normal, way) < -0.7 }
		if !slices.ContainsFunc(near, faces) {
			return 0
		}
		// Only a cast tells a wall from the side of the floor's next tile.
		if hit, ok := s.Touching(way); ok && faces(hit.Hit) {
			return hit.Entity
		}
		return 0
	}
	s.LeftWall, s.RightWall, s.Ceiling = touched(mgl32.Vec2{-1, 0}), touched(mgl32.Vec2{1, 0}), touched(mgl32.Vec2{0, -1})
}
