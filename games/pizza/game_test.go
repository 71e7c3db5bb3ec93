package pizza

import (
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/games/pizza/internal/art"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
)

// run is a game in a test, with words for what a player sees in it.
type run struct {
	*gametest.Game
	t *testing.T
}

func start(t *testing.T, options ...gametest.Option) run {
	return run{gametest.Start(t, Game, options...), t}
}

func (r run) at() mgl32.Vec2 { return placeOf(r.World(), theCourier(r.World())) }

func (r run) kills() int { return gametest.State[summary](r.Game).Kills }

func (r run) zombies() (all []ecs.Entity) {
	for e := range ecs.Each[zombie](r.World()) {
		all = append(all, e)
	}
	return all
}

func (r run) distanceTo(e ecs.Entity) float32 { return placeOf(r.World(), e).Sub(r.at()).Len() }

func (r run) gap() float32 {
	least := float32(math.MaxFloat32)
	for _, e := range r.zombies() {
		least = min(least, r.distanceTo(e))
	}
	return least
}

// walk goes through each place in turn, and comes to rest.
func (r run) walk(places ...mgl32.Vec2) {
	for _, place := range places {
		walkTo(r.Player, place)
	}
	r.Step(12)
}

// surrounded waits on the forecourt until all four zombies have come up.
func (r run) surrounded() {
	r.walk(mgl32.Vec2{0, -7})
	r.Wait(25 * time.Second)
}

func (r run) wantKills(kills int) {
	r.t.Helper()
	if r.kills() != kills || len(r.zombies()) != 4-kills {
		r.t.Fatalf("%d kills and %d zombies standing, want %d kills", r.kills(), len(r.zombies()), kills)
	}
}

func (r run) wantFacing(e ecs.Entity, place mgl32.Vec2) {
	r.t.Helper()
	t := ecs.Get[components.Transform](r.World(), e)
	if way := place.Sub(t.XZ()).Normalize(); t.Front().Dot(mgl32.Vec3{way.X(), 0, way.Y()}) < 0.98 {
		r.t.Errorf("the figure at %v faces %v, not %v", t.XZ(), t.Front(), place)
	}
}

var footprint = render.Centered(0, houseZ, art.HouseWidth, art.HouseDepth)

func (r run) wantNobodyIndoors() {
	for _, e := range append(r.zombies(), theCourier(r.World())) {
		if at := placeOf(r.World(), e); footprint.Overlaps(render.Centered(at.X(), at.Y(), 0.5, 0.5)) {
			r.t.Fatalf("a figure is in the house's wall, at %v", at)
		}
	}
}

func TestTheStart(t *testing.T) {
	r := start(t)
	r.WantText("🍕 Pizza Depois do Fim", "Leve a pizza até a casa. Elimine os zumbis primeiro!", "Van pronta. Vá até a casa e elimine 4 zumbis!", "ATACAR")
	r.wantKills(0)
	if r.at() != (mgl32.Vec2{0, 10}) {
		t.Errorf("the courier starts at %v", r.at())
	}
	if _, ok := r.Find(joystickLabel); ok {
		t.Error("the joystick shows with a mouse")
	}
}

func TestTheBotDelivers(t *testing.T) {
	r := start(t)
	r.Autoplay()
	r.Step(10)
	r.wantKills(4)
	r.WantText("ENTREGA CONCLUÍDA! Pizza entregue com sucesso 🍕", "Missão cumprida!")
	r.CheckReplay()
}

func TestKeysMoveTheCourier(t *testing.T) {
	for key, way := range map[input.Key]mgl32.Vec2{input.KeyW: {0, -1}, input.KeyDown: {0, 1}, input.KeyA: {-1, 0}, input.KeyRight: {1, 0}} {
		r := start(t)
		from := r.at()
		r.Hold(key)
		r.Step(30)
		if moved := r.at().Sub(from); moved.Dot(way) < 1.5 || moved.Normalize().Dot(way) < 0.99 {
			t.Errorf("%v moved him by %v", key, moved)
		}
	}
}

func TestEveryWayToAttack(t *testing.T) {
	for name, attack := range map[string]func(run){
		"Space":  func(r run) { r.Press(input.KeySpace) },
		"F":      func(r run) { r.Press(input.KeyF) },
		"ATACAR": func(r run) { r.Click("ATACAR") },
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			attack(r)
			r.Step(10)
			r.WantText("Chegue mais perto do zumbi!")
			r.Wait(3 * time.Second)
			r.WantNoText("Chegue mais perto do zumbi!")
		})
	}
}

func TestReach(t *testing.T) {
	for gap, kills := range map[float32]int{2.85: 0, 2.78: 1} {
		r := start(t)
		r.walk(mgl32.Vec2{-2, -3})
		r.Until(func() bool { return r.gap() < gap })
		r.Press(input.KeySpace)
		r.wantKills(kills)
	}
}

func TestASwingTurnsToTheNearestAndFellsOnlyIt(t *testing.T) {
	r := start(t)
	r.surrounded()
	r.walk(r.at().Add(mgl32.Vec2{0.6, 0}))
	var nearest ecs.Entity
	for _, e := range r.zombies() {
		if r.distanceTo(e) == r.gap() {
			nearest = e
		}
	}
	place := placeOf(r.World(), nearest)
	r.Press(input.KeyF)
	r.wantKills(1)
	r.wantFacing(theCourier(r.World()), place)
	r.Wait(400 * ms)
	r.WantText("Zumbi eliminado!")
	if r.World().Alive(nearest) {
		t.Error("the nearest zombie is still there")
	}
}

func TestCooldown(t *testing.T) {
	for ticks, kills := range map[int]int{29: 1, 30: 2} {
		r := start(t)
		r.surrounded()
		r.Press(input.KeySpace)
		r.Step(ticks - 2)
		r.Press(input.KeyF)
		r.wantKills(kills)
	}
}

func TestZombiesSeeTwelveUnits(t *testing.T) {
	r := start(t)
	first := r.zombies()[0]
	home := placeOf(r.World(), first)
	r.Wait(2 * time.Second)
	r.Tilt(mgl32.Vec2{0, -0.5}, mgl32.Vec2{})
	r.Until(func() bool { return placeOf(r.World(), first) != home })
	if distance := r.distanceTo(first); distance > 12 || distance < 11.85 {
		t.Errorf("the zombie set off at a distance of %g", distance)
	}
	r.ReleaseAll()
	r.walk(mgl32.Vec2{0, 8})
	rest := placeOf(r.World(), first)
	r.Wait(time.Second)
	if placeOf(r.World(), first) != rest {
		t.Error("the zombie walks on with the courier out of sight")
	}
}

func TestZombiesAreSlow(t *testing.T) {
	r := start(t)
	r.walk(mgl32.Vec2{0, -6})
	before := map[ecs.Entity]mgl32.Vec2{}
	for _, e := range r.zombies() {
		before[e] = placeOf(r.World(), e)
	}
	r.Wait(time.Second)
	for e, from := range before {
		if speed := placeOf(r.World(), e).Sub(from).Len(); speed < 0.59 || speed > 0.76 {
			t.Errorf("the zombie from %v walks at %g", from, speed)
		}
	}
}

func TestAllFourGetRoundTheHouseAndStopShort(t *testing.T) {
	r := start(t)
	r.walk(mgl32.Vec2{0, -9})
	r.Within(30*time.Second, func() bool { r.wantNobodyIndoors(); return false })
	for i, e := range r.zombies() {
		if distance := r.distanceTo(e); distance < 2.19 || distance > 2.35 {
			t.Errorf("a zombie waits at a distance of %g", distance)
		}
		r.wantFacing(e, r.at())
		for _, other := range r.zombies()[:i] {
			if apart := placeOf(r.World(), e).Sub(placeOf(r.World(), other)).Len(); apart < 2*zombieRadius {
				t.Errorf("two zombies stand %g apart", apart)
			}
		}
	}
}

func TestNoSwingThroughWalls(t *testing.T) {
	r := start(t)
	r.walk(mgl32.Vec2{0, -6})
	r.AutoplayUntil(func() bool { return r.kills() == 2 })
	r.TakeOver()
	// Against the front wall, he has a zombie come up the side to the corner.
	r.walk(mgl32.Vec2{-2, -8}, mgl32.Vec2{-2, -10.2})
	r.Until(func() bool { return r.gap() < 2.7 })
	r.Press(input.KeySpace)
	r.wantKills(2)
	r.Until(func() bool { return r.gap() < 2.21 })
	r.Wait(1500 * ms)
	r.Press(input.KeySpace)
	r.wantKills(3)
}

func TestDeliveryNeedsFourKills(t *testing.T) {
	r := start(t)
	r.walk(mgl32.Vec2{0, -9})
	r.Wait(25 * time.Second)
	for kills := range 4 {
		r.Wait(2 * time.Second)
		r.wantKills(kills)
		r.WantText(startStatus)
		r.Press(input.KeySpace)
	}
	r.Wait(time.Second)
	r.WantText("Todos limpos! Volte para a porta da casa para entregar.")
	if r.Finished() || !r.Within(time.Second, r.Finished) {
		t.Error("the delivery should come between one and two seconds after a last kill at the door")
	}
}

func TestDeliveryNeedsTheDoor(t *testing.T) {
	r := start(t)
	r.surrounded()
	for range 4 {
		r.Press(input.KeySpace)
		r.Wait(time.Second)
	}
	r.wantKills(4)
	r.Wait(3 * time.Second)
	r.Tilt(mgl32.Vec2{0, -0.4}, mgl32.Vec2{})
	r.Until(r.Finished)
	if distance := r.at().Sub(mgl32.Vec2{0, -10.6}).Len(); distance > 2.5 || distance < 2.4 {
		t.Errorf("delivered at a distance of %g", distance)
	}
	r.Wait(time.Second)
	box, _, _ := ecs.First[order](r.World())
	if away := placeOf(r.World(), box).Sub(door).Len(); away > 0.6 {
		t.Errorf("the box ends %g from the door", away)
	}
}

func TestWarningsAreOccasional(t *testing.T) {
	r := start(t)
	r.surrounded()
	before := len(r.Announcements())
	r.Wait(21 * time.Second)
	if said := r.Announcements()[before:]; len(said) != 3 || said[0] != warningMessage {
		t.Errorf("in 21 seconds it said %q", said)
	}
}

func TestSceneryIsSolid(t *testing.T) {
	for name, s := range map[string]spot{"van": van, "tree": trees[0], "rock": boulders[1], "house": {z: houseZ}} {
		r, middle := start(t), mgl32.Vec2{s.x, s.z}
		r.walk(mgl32.Vec2{0, max(s.z, -8)})
		if r.Within(4*time.Second, func() bool { headFor(r.Player, middle); return r.at().Sub(middle).Len() < 0.8 }) {
			t.Errorf("he walked into the %s", name)
		}
		if gap := r.at().Sub(middle).Len(); gap > 4 {
			t.Errorf("he stopped %g short of the %s", gap, name)
		}
	}
}

func TestTheJoystickAndAtacarAtOnce(t *testing.T) {
	r := start(t, gametest.Size(390, 844), gametest.Touch())
	r.walk(mgl32.Vec2{0, -6})
	stick := r.Rect(joystickLabel)
	thumb := r.Finger(1)
	r.Until(func() bool { return r.gap() < 2.3 })
	thumb.Down(stick.Center())
	r.Step(1)
	thumb.MoveTo(stick.Center().Add(mgl32.Vec2{-20, 0}))
	r.Step(3)
	from := r.at()
	r.Click("ATACAR")
	r.Step(20)
	r.wantKills(1)
	if moved := r.at().Sub(from); moved.X() > -0.5 {
		t.Errorf("he moved by only %v meanwhile", moved)
	}
}

func TestSpaceOnlyAttacks(t *testing.T) {
	r := start(t)
	r.Click(muteLabel)
	r.Press(input.KeyTab)
	r.Press(input.KeySpace)
	r.UntilSees(missMessage)
	if !ecs.Resource[peteca.Mute](r.World()).On {
		t.Error("Space pressed the mute button")
	}
}

func TestRollback(t *testing.T) {
	r := start(t)
	r.AutoplayUntil(func() bool { return r.kills() == 3 })
	r.CheckRollback(func() {
		r.Autoplay()
		r.TakeOver()
		r.Monkey(1, 200)
	})
}

func TestMonkey(t *testing.T) {
	for seed := range uint64(3) {
		r := start(t, gametest.Touch())
		r.AutoplayUntil(func() bool { return r.kills() == 2*int(seed) })
		r.TakeOver()
		r.Monkey(seed, 1200, r.wantNobodyIndoors, func() {
			r.wantKills(r.kills())
			if r.Finished() && r.kills() < 4 {
				t.Fatal("delivered with zombies standing")
			}
		})
		r.CheckReplay()
	}
}
