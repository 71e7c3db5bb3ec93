package soft

import "github.com/peteca-engine/peteca/render"

// claim makes a solid triangle the owner of the samples where it shows.
func (t *sceneTile) claim(tri *triangle, owner depth) {
	l, s := &t.looks[tri.batch], &t.scans[0]
	if l.masked {
		t.loose.locate(l, tri.source, &t.geometry, t.rect.Min)
	}
	for sample := range t.samples {
		s.trace(tri, &t.rect, sampleAt(sample, t.samples))
		switch depths := &t.depths[sample]; {
		case l.Depth == render.DepthHidden:
			claimHidden(depths, s, owner)
		case l.masked:
			claimMasked(depths, s, owner, &t.loose)
		default:
			claimNearest(depths, s, owner)
		}
	}
}

type depthPlane = [sceneTileHeight][sceneTileWidth]depth

func claimNearest(depths *depthPlane, s *scan, owner depth) {
	across := s.across
	for y := s.top; y < s.bottom; y++ {
		from, to, z := s.row(y)
		z |= owner
		row := depths[y][from:to]
		for x, old := range row {
			row[x] = max(old, z)
			z += across
		}
	}
}

func claimMasked(depths *depthPlane, s *scan, owner depth, f *facet) {
	for y := s.top; y < s.bottom; y++ {
		from, to, z := s.row(y)
		for x := from; x < to; x, z = x+1, z+s.across {
			if z|owner > depths[y][x] && f.solidAt(x, y) {
				depths[y][x] = z | owner
			}
		}
	}
}

// claimHidden takes the samples where something is nearer, and leaves their depth.
func claimHidden(depths *depthPlane, s *scan, owner depth) {
	for y := s.top; y < s.bottom; y++ {
		from, to, z := s.row(y)
		for x := from; x < to; x, z = x+1, z+s.across {
			if old := depths[y][x] &^ ownerMask; z < old {
				depths[y][x] = old | owner
			}
		}
	}
}

// shadeRow colours the first sample of each pixel, a run of one owner at a time.
func (t *sceneTile) shadeRow(y int) {
	out := t.colorRow(0, y)
	depths := t.depths[0][y][:len(out)]
	for from := 0; from < len(depths); {
		owner, to := depths[from]&ownerMask, from+1
		for to < len(depths) && depths[to]&ownerMask == owner {
			to++
		}
		t.shadeRun(out[from:to], owner, from, y)
		from = to
	}
}

// shadeEdges colours a further sample. Only at the edges of triangles does it
// have an owner that the pixel has not been shaded for already.
func (t *sceneTile) shadeEdges(sample, y int) {
	out := t.colorRow(sample, y)
	copy(out, t.colorRow(0, y))
	first := t.depths[0][y][:len(out)]
	for x, z := range t.depths[sample][y][:len(out)] {
		if (z^first[x])&ownerMask == 0 {
			continue
		}
		twin := sample - 1
		for twin > 0 && (z^t.depths[twin][y][x])&ownerMask != 0 {
			twin--
		}
		if twin > 0 {
			out[x] = t.colors[twin][y][x]
		} else {
			t.shadeRun(out[x:x+1], z&ownerMask, x, y)
		}
	}
}

func (t *sceneTile) shadeRun(out []pixel, owner depth, x, y int) {
	if owner == 0 {
		t.skySpan(out, t.rect.Min.X+x, t.rect.Min.Y+y)
		return
	}
	place := &t.facetOf[owner-1]
	if *place == 0 {
		t.facets = sized(t.facets, len(t.facets)+1)
		*place = int32(len(t.facets))
		t.prepare(&t.facets[*place-1], t.triangles[owner-1])
	}
	f := &t.facets[*place-1]
	if f.Depth == render.DepthHidden {
		fill(out, vecOf(f.Color.Vec3()).pixel(1))
		return
	}
	t.shader.span(out, f, x, y)
}

func (t *sceneTile) prepare(f *facet, tri *triangle) {
	f.locate(&t.looks[tri.batch], tri.source, &t.geometry, t.rect.Min)
	transform, c := &f.Instances[tri.instance].Transform, &f.corners
	if f.twin.run == nil || f.lit {
		t.shader.shine(f, transform)
		return
	}
	normals := [3]vec{c[0].normal, c[1].normal, c[2].normal} // which only a twin reads
	t.shader.shine(f, transform)
	for i, normal := range normals {
		c[i].normal = turned(transform, normal).normalised().scale(f.NormalSign)
	}
}
