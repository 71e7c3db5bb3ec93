package soft

import "github.com/peteca-engine/peteca/render"

// shadowMaps is all the sun's maps. Facets know their place in the first alone.
type shadowMaps struct {
	first shadowMap
	wider []widerMap  // those of room that are in use
	room  [2]widerMap // in an array, as a crew must not move
}

// A widerMap finds its places from those of the first map.
type widerMap struct {
	shadowMap
	scale, offset vec
	lift          float32 // how much further than for the first map a surface is lifted, as a multiple
}

func (s *shadowMaps) draw(shadow *render.Shadow, textures *textureCache) {
	s.first.draw(shadow, textures)
	s.wider = s.room[:len(shadow.Wider)]
	for i := range s.wider {
		m := &s.wider[i]
		m.draw(&shadow.Wider[i], textures)
		ratio := func(axis int) float32 {
			own, first := m.toMap[axis].slope(), s.first.toMap[axis].slope()
			return own.dot(first) / first.dot(first)
		}
		m.scale, m.lift = vec{ratio(0), ratio(1), ratio(2)}, shadow.Wider[i].Lift-1
		m.offset = m.locate(vec{}).sub(s.first.locate(vec{}).mul(m.scale))
	}
}

// holds reports whether a place is in the part of the map that does not give way to a wider one.
func (m *shadowMap) holds(p vec) bool {
	low, high := 0.05*float32(m.size), 0.95*float32(m.size)
	return p.x > low && p.x < high && p.y > low && p.y < high && p.z > 0.05*shadowRange && p.z < 0.95*shadowRange
}

// find returns the sharpest map that holds a place in the first, and the place in that one. lift is
// how far the surface was lifted, in the first map.
func (s *shadowMaps) find(p, lift vec) (*shadowMap, vec) {
	m, place := &s.first, p
	for i := 0; i < len(s.wider) && !m.holds(place); i++ {
		next := &s.wider[i]
		m, place = &next.shadowMap, p.add(lift.scale(next.lift)).mul(next.scale).add(next.offset)
	}
	return m, place
}

// acrossMaps is [shadowMap.between] for a surface that has been lifted, in the world.
func (s *shadowMaps) acrossMaps(sun []uint16, a, b, lift vec, pace float32) []uint16 {
	to := &s.first.toMap
	lift = vec{to[0].slope().dot(lift), to[1].slope().dot(lift), to[2].slope().dot(lift)}
	m, from := s.find(a, lift)
	if other, end := s.find(b, lift); other == m {
		return m.between(sun, from, end, pace)
	}
	for i := range sun {
		m, at := s.find(a.mix(b, float32(i)*pace), lift)
		m.filter(sun[i:i+1], at, vec{})
	}
	return sun
}
