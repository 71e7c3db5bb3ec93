//peteca:presentation

package render

import (
	"math"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/cull"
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
	// crowd is the group that has this one's key but no palette, which may be itself. Groups of one
	// crowd are drawn together.
	crowd *group
	// bounds and half are a sphere and a box around the mesh as it is posed, with one centre.
	bounds cull.Sphere
	half   mgl32.Vec3
	// depth is that of the far side of the nearest instance. Ordering by it puts what is small and
	// near first, and the ground last, so that hidden pixels fail the depth test before shading.
	depth float32
	// nearest is the depth of that instance's middle. One that is further away is taken not to change depth.
	nearest float32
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
	g.groupKey, g.depth, g.nearest, g.culled = key, math.MaxFloat32, math.MaxFloat32, 0
	g.copies.list, g.seen, g.casters = g.copies.list[:0], g.seen[:0], g.casters[:0]
	m := key.material
	g.blends = key.fading || m != nil && m.Alpha >= AlphaBlend
	g.casts = !g.blends && (m == nil || !m.NoCastShadow)
	if g.crowd = g; key.palette != 0 {
		key.palette = 0
		g.crowd = s.find(&key)
	}
	return g
}

// boxOf returns the box around some of a group's instances.
func (g *group) boxOf(instances []Instance) cull.Box {
	box := cull.NoBox()
	for i := range instances {
		box.Add(g.bounds, g.half, (*cull.Rows)(&instances[i].Transform))
	}
	return box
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

// forCulling is the same memory, as the type that the assembly knows. The
// conversion compiles only while the two layouts agree.
func forCulling(list []Instance) []cull.Instance {
	type layout [unsafe.Sizeof(Instance{})][unsafe.Offsetof(Instance{}.Tint)]byte
	_ = layout([unsafe.Sizeof(cull.Instance{})][unsafe.Offsetof(cull.Instance{}.Tint)]byte{})
	return unsafe.Slice((*cull.Instance)(unsafe.Pointer(unsafe.SliceData(list))), len(list))
}

func (s *Scene) cull(g *group) {
	mesh, list, kept := g.mesh, g.copies.list, g.culled
	bounds := cull.Sphere{X: mesh.center[0], Y: mesh.center[1], Z: mesh.center[2], Radius: mesh.radius}
	if g.half = mesh.bounds.Size().Mul(0.5); g.palette != 0 {
		bounds, g.half = cull.PosedBounds(mesh.limbs, s.palette(&g.groupKey))
	}
	if g.bounds = bounds; s.shadowPlan.fitted {
		s.shadowPlan.measure(g)
	}
	roundOrigin := bounds.X*bounds.X+bounds.Y*bounds.Y+bounds.Z*bounds.Z <= bounds.Radius*bounds.Radius
	for i := kept; i < len(list); i++ {
		if roundOrigin && !g.blends {
			n := s.plain.Run(forCulling(list[i:]), g.nearest)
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
func (s *Scene) place(g *group, instance *Instance, bounds cull.Sphere) bool {
	rows := (*cull.Rows)(&instance.Transform)
	bounds = bounds.Moved(rows)
	seen, sunlit := s.view.Touches(bounds), s.shadows && g.casts && s.sunView.Touches(bounds)
	if seen {
		seen = s.view.Crosses(bounds, g.half, rows)
	}
	if sunlit && !seen {
		sunlit = s.view.Reaches(bounds, s.environment.Sun.Direction)
	}
	if !seen && !sunlit {
		return false
	}
	instance.Tint = instance.Tint.orWhite()
	home := g
	if mirrored, fading := cull.Mirrors(rows), instance.Tint.A < 255; mirrored || fading {
		key := g.groupKey
		key.mirrored, key.fading = mirrored, fading
		home = s.groups.find(&key)
		home.bounds, home.half = g.bounds, g.half
	}
	if seen {
		depth := bounds.Above(&s.ahead)
		if far := depth + bounds.Radius; far < home.depth {
			home.depth, home.nearest, home.crowd.depth = far, max(depth, 0), min(home.crowd.depth, far)
		}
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
