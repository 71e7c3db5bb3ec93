package navmesh

import "slices"

// link is a way out of a cell.
type link struct {
	portal
	to int32
	// onward is the links of the cell that it leads to.
	onward interval
	// block is the part of the graph, which no one cell can cut in two, that the link is
	// in: as the orders of that part's cells and of all that hang from them.
	block interval
}

// interval is the numbers from first up to end.
type interval struct{ first, end int32 }

func (i interval) holds(n int32) bool { return uint32(n-i.first) < uint32(i.end-i.first) }

// place is what a step needs of a cell, in one line of the processor's cache.
type place struct {
	cell
	// region is the same for cells with a way between them.
	region int32
	order  int32 // in a depth-first walk, from 1
}

// node is the rest.
type node struct {
	tile  *tile
	links interval
	// The walk reaches the cell from parent. Below it are the cells before the order
	// after, and least is the least order that one link from any of them leads to.
	parent, least, after int32
	next                 int32 // the link that the walk takes next
	block                interval
}

func (m *Mesh) linksOf(c int32) []link { return m.links[m.nodes[c].links.first:m.nodes[c].links.end] }

// connect numbers the tiles' cells, and joins them into one graph.
func (m *Mesh) connect() {
	m.places, m.nodes, m.joints = m.places[:0], m.nodes[:0], m.joints[:0]
	m.gather(&m.root)
	for i := range m.joints {
		m.nodes[m.joints[i].from].links.end++
		m.nodes[m.joints[i].to].links.end++
	}
	var count int32
	for i := range m.nodes {
		n := &m.nodes[i]
		n.links, n.next, count = interval{count, count}, count, count+n.links.end
	}
	m.links = slices.Grow(m.links[:0], int(count))[:count]
	for i := range m.joints {
		j := &m.joints[i]
		from, to := &m.nodes[j.from].links, &m.nodes[j.to].links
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
		m.places, m.nodes = append(m.places, place{cell: t.cells[i]}), append(m.nodes, node{tile: t})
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
		n := &m.nodes[c]
		if n.block = (interval{m.places[c].order, n.after}); n.parent >= 0 && n.least < m.places[n.parent].order {
			n.block = m.nodes[n.parent].block
		}
	}
	m.sortLinks()
}

// sortLinks completes the links, and lays them out in the order of the walk, so that a search along a passage reads memory in order.
func (m *Mesh) sortLinks() {
	var count int32
	for _, c := range m.visits {
		n := &m.nodes[c]
		n.next, n.links = n.links.first, interval{count, count + n.links.end - n.links.first}
		count = n.links.end
	}
	m.links, m.unsorted = slices.Grow(m.unsorted[:0], len(m.links))[:len(m.links)], m.links
	for c := range m.nodes {
		links := m.linksOf(int32(c))
		for i := range links {
			l := &links[i]
			*l = m.unsorted[int(m.nodes[c].next)+i]
			if l.onward, l.block = m.nodes[l.to].links, m.nodes[c].block; m.places[l.to].order > m.places[c].order {
				l.block = m.nodes[l.to].block
			}
		}
	}
}

// descend walks a region depth first.
func (m *Mesh) descend(root int32) {
	enter := func(c, from int32) {
		m.visits = append(m.visits, c)
		order := int32(len(m.visits))
		m.places[c].order, m.places[c].region, m.nodes[c].least, m.nodes[c].parent = order, root, order, from
	}
	enter(root, -1)
	for c := root; c >= 0; {
		n := &m.nodes[c]
		if n.next == n.links.end {
			if n.after, c = int32(len(m.visits))+1, n.parent; c >= 0 {
				m.nodes[c].least = min(m.nodes[c].least, n.least)
			}
			continue
		}
		next := m.links[n.next].to
		if n.next++; m.places[next].order != 0 {
			n.least = min(n.least, m.places[next].order)
			continue
		}
		enter(next, c)
		c = next
	}
}
