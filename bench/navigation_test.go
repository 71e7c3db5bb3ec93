package bench

import (
	"container/heap"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/navigation"
	"github.com/peteca-engine/peteca/systems/physics"
)

// BenchmarkNavigation finds ways through a maze of 256 by 256 cells, whose walls are static boxes.
//
// crowd is two seconds of 1,000 chasers after a target that walks the maze, over the same with no
// walls. path is 100 paths from one side to the other, over A* on the cells.
func BenchmarkNavigation(b *testing.B) {
	m := newMaze()
	b.Run("crowd/peteca", m.crowd(true))
	b.Run("crowd/baseline", m.crowd(false))
	b.Run("path/peteca", m.paths)
	b.Run("path/baseline", m.pathsByCell)
	b.Run("door/peteca", m.renew(false))
	b.Run("door/baseline", m.renew(true))
}

const (
	mazeSide    = 256
	mazeRadius  = 0.3
	mazeRooms   = mazeSide/2 - 1 // along a side
	mazeCrosses = 100
)

// maze has rooms at the cells whose X and Y are both odd, and one way between any two.
type maze struct {
	open  [mazeSide * mazeSide]bool
	ends  [mazeCrosses][2]int
	steps int // in all the paths between those
}

var mazeSteps = [4]int{-1, 1, -mazeSide, mazeSide}

func room(x, y int) int { return (2*y+1)*mazeSide + 2*x + 1 }

func middleOf(cell int) mgl32.Vec3 {
	return mgl32.Vec3{float32(cell%mazeSide) + 0.5, float32(cell/mazeSide) + 0.5}
}

// newMaze digs depth first, which makes long and winding passages.
func newMaze() *maze {
	m, random := &maze{}, rand.New(rand.NewPCG(1, 1))
	var dig func(cell int)
	dig = func(cell int) {
		m.open[cell] = true
		for _, way := range random.Perm(4) {
			next := cell + 2*mazeSteps[way]
			if next > 0 && next/mazeSide < mazeSide-1 && next%mazeSide < mazeSide-1 && !m.open[next] {
				m.open[cell+mazeSteps[way]] = true
				dig(next)
			}
		}
	}
	dig(room(0, 0))
	var search cellSearch
	for i := range m.ends {
		m.ends[i] = [2]int{room(0, random.IntN(mazeRooms)), room(mazeRooms-1, random.IntN(mazeRooms))}
		m.steps += len(search.path(m, m.ends[i][0], m.ends[i][1])) - 1
	}
	return m
}

// spawnWalls makes a body of each 64 by 64 cells, with a box for each run of them, as a tile map does.
func (m *maze) spawnWalls(w *ecs.World) {
	const region = 64
	taken := m.open
	for r := range (mazeSide / region) * (mazeSide / region) {
		var shapes []physics.Shape
		for i := range region * region {
			x, y := i%region, i/region
			cell := (r/(mazeSide/region)*region+y)*mazeSide + r%(mazeSide/region)*region + x
			run := func(step, most int) (n int) {
				for taken[cell] = false; n < most && !taken[cell+n*step]; n++ {
					taken[cell+n*step] = true
				}
				return n
			}
			if taken[cell] {
				continue
			}
			wide, tall := run(1, region-x), 1
			if wide == 1 {
				tall = run(mazeSide, region-y)
			}
			shapes = append(shapes, physics.Box(float32(wide), float32(tall)).At(float32(cell%mazeSide)+float32(wide)/2, float32(cell/mazeSide)+float32(tall)/2))
		}
		w.Spawn(ecs.With(physics.Static(shapes...)))
	}
}

func (m *maze) crowd(walls bool) func(*testing.B) {
	return func(b *testing.B) {
		const ticks, cellsASecond = 2 * peteca.TickRate, 3
		app, random := peteca.NewApp(1), rand.New(rand.NewPCG(2, 2))
		app.Use(chase.Plugin, physics.Plugin)
		w, route := app.World, new(cellSearch).path(m, room(mazeRooms/2, mazeRooms/2), room(0, 0))
		if walls {
			m.spawnWalls(w)
		}
		target := w.Spawn(ecs.With(components.At2D(middleOf(route[0]).Vec2().Elem())))
		for _, r := range random.Perm(mazeRooms * mazeRooms)[:1000] {
			w.Spawn(ecs.With(components.At2D(middleOf(room(r%mazeRooms, r/mazeRooms)).Vec2().Elem())),
				ecs.With(chase.Chaser{Target: target, Speed: cellsASecond, Stop: 1, Radius: mazeRadius, TurnRate: 4}))
		}
		var start ecs.Snapshot
		var idle input.Tick
		expect(b, app.Tick(&idle), nil)
		expect(b, w.Snapshot(&start), nil)
		for b.Loop() {
			untimed(b, func() { expect(b, w.Restore(&start), nil) })
			for tick := range ticks {
				from, along := middleOf(route[tick*cellsASecond/peteca.TickRate]), float32(tick*cellsASecond%peteca.TickRate)/peteca.TickRate
				ecs.Get[components.Transform](w, target).Position = from.Add(middleOf(route[tick*cellsASecond/peteca.TickRate+1]).Sub(from).Mul(along))
				expect(b, app.Tick(&idle), nil)
			}
		}
		walking := 0
		for e, c := range ecs.Each[chase.Chaser](w) {
			at := ecs.Get[components.Transform](w, e).Position
			expect(b, !walls || m.open[int(at[1])*mazeSide+int(at[0])], true)
			if c.State == chase.Chasing && c.Velocity.Len() > cellsASecond/2.0 {
				walking++
			}
		}
		expect(b, walking > 950, true)
	}
}

func (m *maze) world() *ecs.World {
	app := peteca.NewApp(1)
	app.Use(physics.Plugin)
	m.spawnWalls(app.World)
	navigation.For(app.World, navigation.Agent{Radius: mazeRadius})
	return app.World
}

func (m *maze) paths(b *testing.B) {
	w := m.world()
	var found [mazeCrosses]navigation.Path
	for b.Loop() {
		finder := navigation.For(w, navigation.Agent{Radius: mazeRadius})
		for i, ends := range m.ends {
			found[i] = finder.Path(middleOf(ends[0]), middleOf(ends[1]))
		}
	}
	var length float32
	for _, path := range found {
		expect(b, path.Reaches, true)
		length += path.Length()
	}
	expect(b, length > 0.8*float32(m.steps) && length < float32(m.steps), true) // it cuts the corners
}

func (m *maze) pathsByCell(b *testing.B) {
	var search cellSearch
	for b.Loop() {
		steps := 0
		for _, ends := range m.ends {
			steps += len(search.path(m, ends[0], ends[1])) - 1
		}
		expect(b, steps, m.steps)
	}
}

// renew times the first path after a door has closed or opened, or the first in a new world.
func (m *maze) renew(afresh bool) func(*testing.B) {
	return func(b *testing.B) {
		w, from, to := m.world(), middleOf(m.ends[0][0]), middleOf(m.ends[0][1])
		route := new(cellSearch).path(m, m.ends[0][0], m.ends[0][1])
		door := w.Spawn(ecs.With(physics.Static(physics.Box(1, 1))))
		for shut := true; b.Loop(); shut = !shut {
			radius := float32(mazeRadius)
			if afresh {
				untimed(b, func() { w, radius = m.world(), 0.25 })
			} else if ecs.Get[components.Transform](w, door).Position = middleOf(0); shut {
				ecs.Get[components.Transform](w, door).Position = middleOf(route[len(route)/2])
			}
			expect(b, navigation.For(w, navigation.Agent{Radius: radius}).Path(from, to).Reaches, afresh || !shut)
		}
	}
}

// cellSearch is A* with the Manhattan distance. It keeps its memory from one path to the next.
type cellSearch struct {
	cost, from [mazeSide * mazeSide]int32
	queue      cellQueue
}

type queuedCell struct{ estimate, cell int32 }

type cellQueue []queuedCell

func (q cellQueue) Len() int           { return len(q) }
func (q cellQueue) Less(i, j int) bool { return q[i].estimate < q[j].estimate }
func (q cellQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *cellQueue) Push(v any)        { *q = append(*q, v.(queuedCell)) }

func (q *cellQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

func (s *cellSearch) path(m *maze, from, to int) (cells []int) {
	apart := func(a, b int) int32 { return int32(max(a-b, b-a)) }
	clear(s.cost[:])
	s.cost[from], s.queue = 1, append(s.queue[:0], queuedCell{0, int32(from)})
	for at := from; at != to; {
		at = int(heap.Pop(&s.queue).(queuedCell).cell)
		for _, step := range mazeSteps {
			if next, cost := at+step, s.cost[at]+1; m.open[next] && (s.cost[next] == 0 || cost < s.cost[next]) {
				s.cost[next], s.from[next] = cost, int32(at)
				heap.Push(&s.queue, queuedCell{cost + apart(next%mazeSide, to%mazeSide) + apart(next/mazeSide, to/mazeSide), int32(next)})
			}
		}
	}
	for at := to; at != from; at = int(s.from[at]) {
		cells = append(cells, at)
	}
	cells = append(cells, from)
	slices.Reverse(cells)
	return cells
}
