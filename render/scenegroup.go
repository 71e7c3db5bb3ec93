package render

import (
	"math"
	"unsafe"
)

// groupKey is what objects must share to be drawn in one call.
type groupKey struct {
	mesh       *Mesh
	material   *Material
	palette    int32 // see Scene.addPalette; zero when not skinned
	silhouette Color
	mirrored   bool
	fading     bool
}

// group is the instances of one key.
type group struct {
	groupKey
	index         int32
	casts, blends bool
	// depth is that of the far side of the nearest instance. Ordering by it puts what is small and
	// near first, and the ground last, so that hidden pixels fail the depth test before shading.
	depth float32
	// copies takes what is added. Culling leaves there, in place, what every pass draws, and moves
	// the rest to seen and casters.
	copies        Copies
	culled        int // how many of copies have been through culling
	seen, casters []Instance
}

// groupSet finds the group of a key. Groups are reused from frame to frame, with their memory.
type groupSet struct {
	all   []*group
	used  int
	byKey map[groupKey]*group
	// recent spares most objects the map, which costs more than all else that is done for them.
	recent [1 << recentBits]*group
}

const recentBits = 10

func (s *groupSet) reset() {
	if s.used == 0 {
		return
	}
	for _, g := range s.all[:s.used] {
		g.groupKey = groupKey{}
	}
	s.used = 0
	clear(s.byKey)
}

func (s *groupSet) find(key *groupKey) *group {
	const goldenRatio = 0x9e3779b97f4a7c15
	address := uint64(uintptr(unsafe.Pointer(key.mesh))) + 31*uint64(uintptr(unsafe.Pointer(key.material)))
	slot := &s.recent[address*goldenRatio>>(64-recentBits)]
	if g := *slot; g != nil && g.groupKey == *key {
		return g
	}
	g := s.byKey[*key]
	if g == nil {
		g = s.open(*key)
	}
	*slot = g
	return g
}

func (s *groupSet) open(key groupKey) *group {
	if s.byKey == nil {
		s.byKey = map[groupKey]*group{}
	}
	if s.used == len(s.all) {
		s.all = append(s.all, &group{index: int32(s.used)})
	}
	g := s.all[s.used]
	s.used++
	s.byKey[key] = g
	key.mesh.released = false
	g.groupKey, g.depth, g.culled = key, math.MaxFloat32, 0
	g.copies.list, g.seen, g.casters = g.copies.list[:0], g.seen[:0], g.casters[:0]
	m := key.material
	g.blends = key.fading || m != nil && m.Alpha >= AlphaBlend
	g.casts = !g.blends && (m == nil || !m.NoCastShadow)
	return g
}

// withCopies returns the instances of one pass, given the list of those that are in no other.
func (g *group) withCopies(only *[]Instance) []Instance {
	if len(*only) == 0 {
		return g.copies.list
	}
	all := append(*only, g.copies.list...)
	*only = all[:len(*only)]
	return all
}
