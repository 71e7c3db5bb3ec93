package sentinel

import (
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
)

func onPhone(t *testing.T) *gametest.Game {
	return gametest.Start(t, Game, gametest.Touch(), gametest.Size(844, 390))
}

func animator(g *gametest.Game) *animate.Animator {
	return ecs.Get[animate.Animator](g.World(), patrolOf(g.World()).Soldier)
}

func walkClip(g *gametest.Game) ecs.Asset[animate.Clip] {
	return ecs.Get[humanoid.Kit](g.World(), patrolOf(g.World()).Soldier).Walk
}

func wantAt(t *testing.T, g *gametest.Game, want mgl32.Vec3) {
	t.Helper()
	if got := position(g.World()); !(got.Sub(want).Len() < 0.01) {
		t.Errorf("the soldier is at %v, want %v", got, want)
	}
}

func TestTheHUDTellsWhatTheSoldierDoes(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Wait(3 * time.Second)
	wantAt(t, g, mgl32.Vec3{})
	g.WantText("SENTINELA DA ONDA", "WASD / setas para mover · Shift para correr · Espaço para saltar",
		"Soldado original · zona de contenção", "DISPARAR", "TELA CHEIA", "Use o analógico esquerdo para mover")
	g.Hold(input.KeyW)
	g.Step(10)
	g.WantText("Movendo-se")
	if animator(g).Base.Clip() != walkClip(g) {
		t.Error("he moves without walking")
	}
	g.ReleaseAll()
	g.Step(15)
	g.WantText("Pronto — F ou DISPARAR para atirar")
	if animator(g).Base.Clip() != idleGun {
		t.Error("he does not stand in Idle_Gun")
	}
}

func TestKeysMoveHimAsTheyLieOnTheScreen(t *testing.T) {
	g := gametest.Start(t, Game)
	for _, c := range []struct {
		keys []input.Key
		want mgl32.Vec3
	}{
		{[]input.Key{input.KeyW}, mgl32.Vec3{0, 0, -walkSpeed}},
		{[]input.Key{input.KeyDown}, mgl32.Vec3{0, 0, walkSpeed}},
		{[]input.Key{input.KeyLeft, input.KeyShiftLeft}, mgl32.Vec3{-runSpeed, 0, 0}},
		{[]input.Key{input.KeyD, input.KeyS}, mgl32.Vec3{1, 0, 1}.Normalize().Mul(walkSpeed)},
	} {
		g.Hold(c.keys...)
		g.Wait(time.Second / 2)
		from := position(g.World())
		g.Wait(time.Second)
		wantAt(t, g, from.Add(c.want))
		g.ReleaseAll()
	}
}

func TestAShotLastsPointSixTwoSecondsAndChangesNothing(t *testing.T) {
	g := gametest.Start(t, Game)
	for _, key := range []input.Key{input.KeyF, input.KeyEnter} {
		g.Hold(key) // which does not repeat
		g.Step(1)
		ticks, flashes := 0, 0
		for ; g.Sees("Disparo efetuado — avance e sobreviva à próxima onda") && ticks < 100; ticks++ {
			if ticks < 36 && animator(g).Upper.Clip() != gunShoot {
				t.Fatalf("Gun_Shoot is not playing after %d ticks", ticks)
			}
			if !ecs.Get[components.Model](g.World(), theFlash(g.World())).Hidden {
				flashes++
			}
			g.Step(1)
		}
		if lasted := time.Duration(ticks) * peteca.TickDuration; (lasted-620*time.Millisecond).Abs() > peteca.TickDuration || flashes == 0 {
			t.Errorf("%v: the shot lasted %v, and flashed for %d ticks", key, lasted, flashes)
		}
		if g.WantText(readyStatus); animator(g).Upper.Clip() != idleGun {
			t.Errorf("%v: he does not return to Idle_Gun", key)
		}
		g.ReleaseAll()
	}
	wantAt(t, g, mgl32.Vec3{})
}

func TestOneThumbWalksWhileTheOtherFires(t *testing.T) {
	g := onPhone(t)
	g.WantTouchTargets()
	stick := g.Rect(joystickLabel)
	if at := stick.Center(); at.X() > 200 || at.Y() < 250 {
		t.Fatalf("the joystick is at %v", at)
	}
	thumb := g.Finger(1)
	thumb.Down(stick.Center())
	g.Step(1)
	thumb.MoveTo(stick.Center().Add(mgl32.Vec2{60, -80}))
	g.Wait(time.Second)
	g.Click(fireLabel)
	g.WantText(shotStatus)
	if a := animator(g); a.Upper.Clip() != gunShoot || a.Base.Clip() != walkClip(g) {
		t.Error("the shot does not play over the walk")
	}
	if way := position(g.World()).Normalize(); !(way.Sub(mgl32.Vec3{0.6, 0, -0.8}).Len() < 0.01) {
		t.Errorf("he went toward %v", way)
	}
	if _, shown := gametest.Start(t, Game).Find(joystickLabel); shown {
		t.Error("the joystick shows without a touch screen")
	}
}

// watchingFullscreen is the game, with a note of the orientation in each request for full screen.
func watchingFullscreen(asked *[]platform.Orientation) peteca.Plugin {
	return func(app *peteca.App) {
		Game(app)
		app.On(peteca.Last, func(w *ecs.World) {
			if out := peteca.Output(w); out.Fullscreen != 0 {
				*asked = append(*asked, out.Orientation)
			}
		})
	}
}

func TestTheUprightNoticeCanTurnTheScreen(t *testing.T) {
	var asked []platform.Orientation
	g := gametest.Start(t, watchingFullscreen(&asked), gametest.Phone())
	for range 2 { // full screen with a refused lock must not turn the button into a way out
		g.Click(fullscreenLabel)
		g.Step(2)
	}
	if g.WantTouchTargets(); !slices.Equal(asked, []platform.Orientation{platform.Landscape, platform.Landscape}) {
		t.Errorf("full screen was asked for as %v", asked)
	}
}

func TestAPhoneThatCannotTurnCanPlayUpright(t *testing.T) {
	g := gametest.Start(t, Game, gametest.Phone())
	g.Wait(2 * time.Second)
	g.WantNoText(uprightLabel)
	g.Click(fullscreenLabel)
	g.Wait(2 * time.Second)
	g.Click(uprightLabel)
	g.Click(fireLabel)
	g.WantText(shotStatus)
	g.WantTouchTargets()
	g.WantApart(muteLabel, fullscreenLabel, fireLabel, instructions, joystickLabel, shotStatus)
}

func TestAPhoneCanMute(t *testing.T) {
	g := gametest.Start(t, Game, gametest.Touch(), gametest.Size(568, 270))
	g.Click(muteLabel)
	g.Step(2)
	g.WantTouchTargets()
	g.WantApart(unmuteLabel, fullscreenLabel, fireLabel, instructions)
	if g.Press(input.KeySpace); !ecs.Resource[peteca.Mute](g.World()).On {
		t.Error("the game is heard")
	}
}

func TestFullscreenAsksForLandscapeAndLeavesTheKeysAlone(t *testing.T) {
	var asked []platform.Orientation
	g := gametest.Start(t, watchingFullscreen(&asked))
	g.Click(fullscreenLabel)
	g.Press(input.KeyEnter, input.KeySpace)
	g.WantText(shotStatus)
	if !slices.Equal(asked, []platform.Orientation{platform.Landscape}) || position(g.World()).Y() <= 0 {
		t.Errorf("full screen was asked for as %v, and he is at %v", asked, position(g.World()))
	}
}

func TestOnlyAnUprightPhoneIsAskedToTurn(t *testing.T) {
	const notice = "Vire o celular de lado para jogar em tela cheia horizontal."
	g := gametest.Start(t, Game, gametest.Phone(), savedAt(3, 0, 4))
	g.Wait(5 * time.Second)
	g.WantText(notice)
	g.WantNoText(fireLabel)
	g.Resize(640, 360)
	g.WantNoText(notice)
	g.WantText(fireLabel, loadedStatus)
	gametest.Start(t, Game, gametest.Size(390, 844)).WantNoText(notice)
}

func TestHeRunsThroughPropsAndStopsAtTheEdge(t *testing.T) {
	g := gametest.Start(t, Game, savedAt(18, 0, 0)) // in line with two containers
	g.Hold(input.KeyUp, input.KeyShiftRight)
	g.Wait(9 * time.Second)
	wantAt(t, g, mgl32.Vec3{18, 0, -110})
}

func TestSevenEnemiesOnlyStandAndIdle(t *testing.T) {
	g := gametest.Start(t, Game, savedAt(0, 0, 34))
	g.Hold(input.KeyS)
	g.Press(input.KeyF)
	g.Wait(time.Second)
	var posts []mgl32.Vec2
	for e := range ecs.Each[enemy](g.World()) {
		posts = append(posts, ecs.Get[components.Transform](g.World(), e).XZ())
		if skin := ecs.Get[components.Skin](g.World(), e); slices.Equal(skin.Joints, skin.Before) {
			t.Errorf("enemy %v is frozen", e)
		}
	}
	if want := []mgl32.Vec2{{-28, 25}, {32, -22}, {-45, -38}, {48, 35}, {-15, 55}, {22, -48}, {0, 38}}; !slices.Equal(posts, want) {
		t.Errorf("the enemies are at %v, want %v", posts, want)
	}
}

func TestAutoplayFinishesReplaysAndRollsBack(t *testing.T) {
	for name, option := range map[string]gametest.Option{"fresh": gametest.Seed(2), "from a corner": savedAt(110, 0, 110), "upright": gametest.Phone()} {
		t.Run(name, func(t *testing.T) {
			g := gametest.Start(t, Game, option)
			g.AutoplayUntil(func() bool { return patrolOf(g.World()).Jumped })
			if g.Finished() {
				t.Error("finished before the shot")
			}
			g.CheckRollback(g.Autoplay)
			g.CheckReplay()
			wantAt(t, g, gametest.State[summary](g).Position)
		})
	}
}

func TestMonkey(t *testing.T) {
	for seed, g := range []*gametest.Game{gametest.Start(t, Game, savedAt(108, 0, -108)), onPhone(t)} {
		g.CheckRollback(func() {
			g.Monkey(uint64(seed), 700, func() {
				if at := position(g.World()); !(max(mgl32.Abs(at.X()), mgl32.Abs(at.Z())) <= zoneEdge && at.Y() >= 0 && at.Y() < 3) {
					t.Fatalf("the soldier is at %v", at)
				}
			})
		})
		g.CheckReplay()
	}
}
