package bench

// table is the baseline of the ECS benchmarks: what a programmer would write
// by hand for exactly these two components.
type table struct {
	id  []uint32
	pos []position
	vel []velocity
}

type (
	position struct{ X, Y float64 }
	velocity struct{ X, Y float64 }
)

func newTable(capacity int) *table {
	return &table{make([]uint32, 0, capacity), make([]position, 0, capacity), make([]velocity, 0, capacity)}
}

//go:noinline
func (t *table) create(row []uint32, id uint32) {
	row[id] = uint32(len(t.id))
	t.id = append(t.id, id)
	t.pos = append(t.pos, position{X: 1})
	t.vel = append(t.vel, velocity{1, 2})
}

func (t *table) fill(row []uint32) *table {
	t.id, t.pos, t.vel = t.id[:0], t.pos[:0], t.vel[:0]
	for id := range cap(t.id) {
		t.create(row, uint32(id))
	}
	return t
}

//go:noinline
func (t *table) advance() {
	pos, vel := t.pos, t.vel[:len(t.pos)]
	for i := range pos {
		pos[i].X += vel[i].X
		pos[i].Y += vel[i].Y
	}
}

//go:noinline
func (t *table) sum(order []uint32) (sum float64) {
	for _, i := range order {
		sum += t.pos[i].X
	}
	return sum
}

//go:noinline
func (t *table) delete(row []uint32, id uint32) {
	i, last := row[id], len(t.id)-1
	t.id[i], t.pos[i], t.vel[i] = t.id[last], t.pos[last], t.vel[last]
	row[t.id[i]] = i
	t.id, t.pos, t.vel = t.id[:last], t.pos[:last], t.vel[:last]
}

// moveTo moves a row between a table with velocities and one without.
//
//go:noinline
func (t *table) moveTo(other *table, row []uint32, id uint32) {
	i, last := row[id], len(t.id)-1
	other.id, other.pos = append(other.id, id), append(other.pos, t.pos[i])
	if len(t.vel) == 0 {
		other.vel = append(other.vel, velocity{1, 2})
	} else {
		t.vel[i] = t.vel[last]
		t.vel = t.vel[:last]
	}
	t.id[i], t.pos[i] = t.id[last], t.pos[last]
	row[t.id[i]] = i
	t.id, t.pos = t.id[:last], t.pos[:last]
	row[id] = uint32(len(other.id) - 1)
}
