package character

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/character/internal/sweep"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

// footing is a place to stand.
type footing struct {
	physics.Hit
	down mgl32.Vec2 // into the surface
	edge bool       // round feet rest on its edge, so Normal is not the surface's
}

func (s *stride) walkable(normal mgl32.Vec2) bool { return -normal[1] >= s.flattest }

// pace returns its speed to the right, along the ground and relative to it.
func (s *stride) pace() float32 { return vec.Dot(s.velocity.Sub(s.floor), along(s.down)) }

// footingAt reports whether it can stand on what it would meet after moving down by drop.
func (s *stride) footingAt(hit physics.Hit, drop float32) (footing, bool) {
	f := footing{Hit: hit, down: vec.Scale(hit.Normal, -1)}
	if !s.Round || hit.Normal[1] >= 0 || mgl32.Abs(hit.Normal[0]) < 0.01 {
		return f, s.walkable(hit.Normal)
	}
	// Round feet hold on to an edge that is no more than a step above the ground that they were on.
	lever, step := hit.Point.Sub(s.At), s.step+float32(2*s.Slop)
	if s.Grounded() {
		step += mgl32.Abs(lever[0] * s.down[0] / s.down[1])
	}
	if drop+s.Max[1]-lever[1] <= step || s.walkable(hit.Normal) {
		top, ok := s.Beyond(hit, mgl32.Vec2{-sign(hit.Normal[0]), 0}, mgl32.Vec2{0, -2 - float32(2*s.grade)})
		if ok && s.walkable(top) {
			f.down, f.edge = vec.Scale(top, -1), true
			return f, true
		}
	}
	return f, s.walkable(hit.Normal)
}

func sign(x float32) float32 {
	if x < 0 {
		return -1
	}
	return 1
}

// findGround moves down onto the ground, if that is within reach.
func (s *stride) findGround(reach float32) (ground footing, found bool) {
	// A shorter cast would only graze a face that is nearly upright.
	hits := s.Ahead(mgl32.Vec2{0, 1}, max(reach+s.Slop, s.Size()[1]/4))
	limit, drop := reach+float32(2*s.Slop), float32(0)
	for _, hit := range hits {
		if hit.Distance > limit {
			break
		}
		f, ok := s.footingAt(hit.Hit, hit.Distance)
		switch {
		case !ok: // a steep face hides only the ground that is well under it
			limit = min(limit, hit.Distance+2*s.Slop/-hit.Normal[1])
		case !found:
			ground, found, drop, limit = f, true, hit.Distance, min(limit, hit.Distance+s.Slop)
		case s.prefers(f, ground):
			ground = f
		}
	}
	if !found && len(hits) > 0 && hits[0].Distance*-hits[0].Normal[1] < s.Slop {
		return s.cradle(hits[0].Hit)
	}
	if mgl32.Abs(drop) > s.Slop/8 { // less is rounding, on which it would creep
		s.At[1] += drop
	}
	return ground, found
}

// prefers chooses between two footings of one height: solid before one-way, and then the one that it is on.
func (s *stride) prefers(a, b footing) bool {
	if solidA, solidB := a.OneWay == (mgl32.Vec2{}), b.OneWay == (mgl32.Vec2{}); solidA != solidB {
		return solidA
	}
	return a.Entity == s.Ground && b.Entity != s.Ground
}

// cradle stands on a steep face if another keeps it from sliding down.
func (s *stride) cradle(steep physics.Hit) (footing, bool) {
	down := mgl32.Vec2{0, 1}
	other, touches := s.Touching(mgl32.Vec2{sign(steep.Normal[0]), 0})
	return footing{Hit: steep, down: down}, touches && !s.walkable(steep.Normal) && !s.walkable(other.Normal) &&
		vec.Dot(other.Normal, sweep.Along(down, steep.Normal)) < 0
}

func (s *stride) standOn(ground footing) {
	s.Ground, s.down, s.foothold = ground.Entity, ground.down, ground.Point.Sub(s.At)
	s.floor, s.belt, s.oneWay = s.surfaceVelocity(ground.Hit), ground.Belt, ground.OneWay != (mgl32.Vec2{})
}

// walk goes along the ground for some seconds.
func (s *stride) walk(seconds float32) {
	from, pace := s.At, s.pace()
	if mgl32.Abs(pace) < s.Slop { // rounding, from taking the ground's velocity away
		pace = 0
	}
	foot, distance := s.At.Add(s.foothold), float32(pace*seconds)
	for range sweep.MostTurns {
		way := along(s.down)
		hit, blocked := s.Advance(vec.Scale(way, distance))
		if !blocked {
			break
		}
		distance = float32(distance * hit.Left)
		// With no step to take, round feet still roll over the crest that they are on.
		if f, ok := s.footingAt(hit.Hit, 0); ok && (!f.edge || s.step == 0 && s.withinStep(f, foot)) {
			s.down, foot = vec.Scale(hit.Normal, -1), hit.Point
			continue
		}
		x := s.At[0]
		if !s.stepUp(float32(distance*way[0]), foot) {
			pace = s.stop(hit.Hit, pace)
			break
		}
		if distance -= (s.At[0] - x) / way[0]; distance*pace <= 0 {
			break
		}
	}
	s.keepFooting(pace, s.snapReach(s.At.Sub(from)))
}

// stop returns what a wall leaves of a pace.
func (s *stride) stop(wall physics.Hit, pace float32) float32 {
	s.velocity = vec.Scale(along(s.down), pace)
	if s.rebound(wall) {
		return vec.Dot(s.velocity, along(s.down))
	}
	if sweep.Dynamic(s.w, wall.Entity) {
		return pace // the next step shares it out
	}
	receding := vec.Dot(physics.VelocityAt(s.w, wall.Entity, wall.Point).Sub(s.floor), along(s.down))
	return mgl32.Clamp(receding, min(pace, 0), max(pace, 0))
}

// stepUp goes over what has stopped it, if that is no higher than a step above the
// ground that it touched at foot.
func (s *stride) stepUp(across float32, foot mgl32.Vec2) bool {
	if s.step == 0 {
		return false
	}
	start, least := s.At, float32(3*s.Slop) // a cast takes less for a graze
	// The second length gets past a riser that leans.
	for _, length := range [2]float32{max(mgl32.Abs(across), least), s.step/s.grade + least} {
		s.Advance(mgl32.Vec2{0, -s.step - s.Slop})
		_, blocked := s.Advance(mgl32.Vec2{float32(sign(across) * length), 0})
		if mgl32.Abs(s.At[0]-start[0]) > 2*s.Slop && s.stepDown(start[1]-s.At[1], foot) {
			s.stepped = true
			return true
		}
		if s.At = start; blocked {
			break
		}
	}
	return false
}

// withinStep reports whether a footing is no more than a step above the ground that it touched at foot.
func (s *stride) withinStep(f footing, foot mgl32.Vec2) bool {
	return vec.Dot(foot.Sub(f.Point), s.down)/s.down[1] <= s.step+float32(2*s.Slop)
}

// stepDown ends a step, on ground or back at the height where it began.
func (s *stride) stepDown(height float32, foot mgl32.Vec2) bool {
	if ground, ok := s.findGround(height); ok {
		if ground.edge && !s.withinStep(ground, foot) {
			return false
		}
		s.down = ground.down
		return true
	}
	_, blocked := s.Advance(mgl32.Vec2{0, height})
	return !blocked
}

// snapReach returns how far below it the ground may be after a move along the ground.
func (s *stride) snapReach(moved mgl32.Vec2) float32 {
	return max(-moved[1], 0) + float32(mgl32.Abs(moved[0])*s.grade) + s.step
}

// keepFooting puts it on the ground within reach, going at a pace, or else in the air.
func (s *stride) keepFooting(pace, reach float32) {
	ground, ok := s.findGround(reach)
	if ok {
		s.standOn(ground)
	} else {
		s.Ground = 0
	}
	s.velocity = vec.AddScaled(s.floor, along(s.down), pace)
}
