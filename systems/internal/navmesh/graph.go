package navmesh

import "slices"

// link is a way out of a cell.
type link struct {
	portal
	to int32
	// block names the part of the graph that no one cell can cut in two, to which the link belongs.
	block int32
}

// place is a cell in the whole mesh.
type place struct {
	cell
	tile       *tile
	first, end int32 // its links
	// region is the same for cells with a way between them.
	region int32
	// A depth-first walk reaches the cell as number order, from parent, by a link of block.
	// The least order that one link from it or from the cells below it leads to is least.
	order, least, parent, block int32
}

func (m *Mesh) linksOf(c int32) []link { return m.links[m.places[c].first:m.places[c].end] }

// connect numbers the tiles' cells, and joins them into one graph.
func (m *Mesh) connect() {
	m.places, m.joints = m.places[:0], m.joints[:0]
	m.gather(&m.root)
	for i := range m.joints {
		m.places[m.joints[i].from].end++
		m.places[m.joints[i].to].end++
	}
	var count int32
	for i := range m.places {
		p := &m.places[i]
		p.first, p.end, count = count, count, count+p.end
	}
	m.links = slices.Grow(m.links[:0], int(count))[:count]
	for i := range m.joints {
		j := &m.joints[i]
		from, to := &m.places[j.from], &m.places[j.to]
		m.links[from.end], m.links[to.end] = link{portal: j.portal, to: j.to}, link{portal: portal{j.right, j.left}, to: j.from}
		from.end++
		to.end++
	}
	m.findBlocks()
}

func (m *Mesh) gather(t *tile) {
	if c := t.children; c != nil {
		for i := range c {
			m.gather(&c[i])
		}
		m.stitch(&c[0], &c[1], 0)
		m.stitch(&c[2], &c[3], 0)
		m.stitch(&c[0], &c[2], 1)
		m.stitch(&c[1], &c[3], 1)
		return
	}
	t.first = int32(len(m.places))
	for i := range t.cells {
		m.places = append(m.places, place{cell: t.cells[i], tile: t})
	}
	for _, j := range t.joints {
		m.joints = append(m.joints, joint{t.first + j.from, t.first + j.to, j.portal})
	}
}

// stitch joins a tile to the one that follows it along an axis.
func (m *Mesh) stitch(a, b *tile, axis int) {
	if a.children == nil && b.children == nil {
		for _, i := range a.rims[2+axis] {
			for _, j := range b.rims[axis] {
				if way, ok := a.cells[i].portalTo(&b.cells[j], m.climb); ok {
					m.joints = append(m.joints, joint{a.first + i, b.first + j, way})
				}
			}
		}
		return
	}
	for _, half := range [2]int{0, 2 >> axis} {
		before, after := a, b
		if a.children != nil {
			before = &a.children[half|1<<axis]
		}
		if b.children != nil {
			after = &b.children[half]
		}
		m.stitch(before, after, axis)
	}
}

// findBlocks finds the regions, and the biconnected components of Hopcroft and Tarjan. A
// shortest path stays in the blocks between its ends, so a search can leave out every dead end.
func (m *Mesh) findBlocks() {
	m.visits = m.visits[:0]
	for i := range m.places {
		if m.places[i].order == 0 {
			m.descend(int32(i))
		}
	}
	for _, c := range m.visits {
		p := &m.places[c]
		if p.block = c; p.parent >= 0 && p.least < m.places[p.parent].order {
			p.block = m.places[p.parent].block
		}
		for i := p.first; i < p.end; i++ {
			m.links[i].block = -1
			if m.places[m.links[i].to].order < p.order {
				m.links[i].block = p.block
			}
		}
	}
	for i := range m.links {
		if l := &m.links[i]; l.block < 0 {
			l.block = m.places[l.to].block
		}
	}
}

// descend walks a region depth first. Meanwhile a cell's block is its next link.
func (m *Mesh) descend(root int32) {
	enter := func(c, from int32) {
		m.visits = append(m.visits, c)
		p, order := &m.places[c], int32(len(m.visits))
		p.order, p.least, p.parent, p.region, p.block = order, order, from, root, p.first
	}
	enter(root, -1)
	for c := root; c >= 0; {
		p := &m.places[c]
		if p.block == p.end {
			if c = p.parent; c >= 0 {
				m.places[c].least = min(m.places[c].least, p.least)
			}
			continue
		}
		next := m.links[p.block].to
		if p.block++; m.places[next].order != 0 {
			p.least = min(p.least, m.places[next].order)
			continue
		}
		enter(next, c)
		c = next
	}
}

// markBetween sets the marks of the blocks that lie between two cells of a region.
func (m *Mesh) markBetween(a, b int32, marks []uint32, mark uint32) {
	for a != b {
		ofA, ofB := m.places[a].block, m.places[b].block
		if m.places[ofA].order < m.places[ofB].order {
			a, b, ofA, ofB = b, a, ofB, ofA
		}
		if marks[ofA] = mark; ofA == ofB {
			return
		}
		a = m.places[ofA].parent
	}
}
