package render

// cullAll decides which passes draw each copy that has been added since it last ran.
func (s *Scene) cullAll() {
	for _, g := range s.groups.all[:s.groups.used] {
		if g.mesh.Primitive != Triangles {
			for i := range g.copies.list {
				s.addStrokes(g.mesh, g.material, &g.copies.list[i])
			}
			g.copies.list = g.copies.list[:0]
		}
	}
	for _, g := range s.groups.all[:s.groups.used] {
		s.cull(g)
	}
}

func (s *Scene) cull(g *group) {
	mesh, list, kept := g.mesh, g.copies.list, g.culled
	bounds := sphere{mesh.center[0], mesh.center[1], mesh.center[2], mesh.radius}
	if g.palette != 0 {
		bounds = posedBounds(mesh.limbs, s.palette(&g.groupKey))
	}
	roundOrigin := bounds.x*bounds.x+bounds.y*bounds.y+bounds.z*bounds.z <= bounds.radius*bounds.radius
	for i := kept; i < len(list); i++ {
		if roundOrigin && !g.blends {
			n := plainRun(&s.plain, list[i:], g.depth)
			if kept < i {
				copy(list[kept:], list[i:i+n])
			}
			if kept, i = kept+n, i+n; i == len(list) {
				break
			}
		}
		if s.place(g, &list[i], bounds) {
			list[kept] = list[i]
			kept++
		}
	}
	g.copies.list, g.culled = list[:kept], kept
}

// place tests an instance's bounds. It reports true if the instance can stay among its group's
// copies, and otherwise adds it to the lists of the passes that draw it.
func (s *Scene) place(g *group, instance *Instance, bounds sphere) bool {
	bounds = bounds.moved(&instance.Transform)
	seen, sunlit := s.view.touches(bounds), s.shadows && g.casts && s.sunView.touches(bounds)
	if seen && g.palette == 0 {
		seen = s.view.crosses(bounds, g.mesh.bounds.Size().Mul(0.5), &instance.Transform)
	}
	if sunlit && !seen {
		sunlit = s.view.reaches(bounds, s.environment.Sun.Direction)
	}
	if !seen && !sunlit {
		return false
	}
	instance.Tint = instance.Tint.orWhite()
	home := g
	if mirrored, fading := instance.Transform.mirrors(), instance.Tint.A < 255; mirrored || fading {
		key := g.groupKey
		key.mirrored, key.fading = mirrored, fading
		home = s.groups.find(&key)
	}
	if seen {
		depth := bounds.above(&s.ahead)
		home.depth = min(home.depth, depth+bounds.radius)
		if home.blends {
			s.blended = append(s.blended, blendedInstance{depth, home.index, int32(len(home.seen))})
		} else if home == g && sunlit == (s.shadows && g.casts) {
			return true
		}
		home.seen = append(home.seen, *instance)
	}
	if sunlit && home.casts {
		home.casters = append(home.casters, *instance)
	}
	return false
}
