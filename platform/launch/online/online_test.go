//go:build !js

package online_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/platform/launch/online"
	"github.com/peteca-engine/peteca/systems/netplay"
)

type race struct {
	peteca.Outcome
	Taps [3]int
}

// tapRace ends once each player has tapped five times.
func tapRace(app *peteca.App) {
	app.Name = "race"
	app.Use(netplay.Plugin)
	app.OnStart(func(w *ecs.World) { peteca.Input(w).Bind("tap", input.KeySpace) })
	app.OnTick(func(w *ecs.World) {
		r := ecs.Resource[race](w)
		r.Finished = true
		for p := range peteca.Input(w).Players() {
			if p.Pressed("tap") {
				r.Taps[p.Index()]++
			}
			r.Finished = r.Finished && r.Taps[p.Index()] >= 5
		}
	})
	peteca.Report(app, func(w *ecs.World) race { return *ecs.Resource[race](w) })
	app.Autoplay(func(p *peteca.Player) {
		for {
			p.LocalSeat().Press("tap")
			p.Step(2 + p.LocalSeat().Index())
		}
	})
}

type report struct {
	Hash        string
	Seed, Ticks int
	State       race
}

func run(t *testing.T, game peteca.Plugin, args ...string) (r report, err error) {
	path := filepath.Join(t.TempDir(), "report.json")
	options, err := launch.Parse(nil, append(args, "-headless", "-size=64x64", "-data", t.TempDir(), "-report", path), online.Flags())
	if err == nil {
		err = options.Run(t.Context(), game)
	}
	data, _ := os.ReadFile(path) // a run that is refused has none
	_ = json.Unmarshal(data, &r)
	return r, err
}

var portsTried atomic.Int32

// freeAddress takes a port below those that the system hands out, so that it stays free.
func freeAddress(t *testing.T) string {
	syscall.ForkLock.RLock() // or another test's child process could hold the socket open
	defer syscall.ForkLock.RUnlock()
	for range 100 {
		address := fmt.Sprint("127.0.0.1:", 20000+(20*os.Getpid()+int(portsTried.Add(1)))%10000)
		if conn, err := net.ListenPacket("udp", address); err == nil {
			conn.Close()
			return address
		}
	}
	t.Fatal("no port is free")
	return ""
}

func TestThreeDesktopsFinishAMatchOverUDPWithOneHash(t *testing.T) {
	t.Parallel()
	address, recording := freeAddress(t), filepath.Join(t.TempDir(), "match.rec")
	var reports [3]report
	var peers sync.WaitGroup
	for i, args := range [][]string{{"-host", address, "-players=3", "-seed=7"}, {"-join", address, "-record", recording}, {"-join", address}} {
		peers.Go(func() {
			var err error
			if reports[i], err = run(t, tapRace, append(args, "-autoplay")...); err != nil {
				t.Error(err)
			}
		})
	}
	peers.Wait()
	replayed, err := run(t, tapRace, "-replay", recording)
	if want := reports[0]; reports != [3]report{want, want, want} || replayed != want || want.Seed != 7 || !want.State.Finished || slices.Min(want.State.Taps[:]) < 5 {
		t.Errorf("the reports are %+v, and that of a replay %+v, with the error %v", reports, replayed, err)
	}
}

func TestADesyncNamesItsPlaceAndLeavesARecording(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	address := freeAddress(t)
	var peers sync.WaitGroup
	for i, way := range []string{"-host", "-join"} {
		game := func(app *peteca.App) {
			app.Use(tapRace)
			app.OnTick(func(w *ecs.World) {
				if peteca.Clock(w).Tick == 9 {
					ecs.Resource[race](w).Taps[2] = i
				}
			})
		}
		peers.Go(func() {
			_, err := run(t, game, way, address)
			if err == nil || !strings.Contains(err.Error(), "from tick 9: the resource online_test.race differs") {
				t.Errorf("%s ends with %v", way, err)
				return
			}
			words := strings.Fields(err.Error())
			if replayed, err := run(t, game, "-replay", strings.Trim(words[slices.Index(words, "-replay")+1], `'"`)); err != nil || replayed.State.Taps[2] != i {
				t.Errorf("the replay of %s ends with %+v: %v", way, replayed, err)
			}
		})
	}
	peers.Wait()
}

func TestFlagsThatWillNotDoAreRefusedWithTheWayOut(t *testing.T) {
	for args, want := range map[string]string{
		"-host 127.0.0.1:0 -join 127.0.0.1:0": "choose one",
		"-room X":                             "add -relay URL",
		"-players 3":                          "add -host, -join or -relay",
		"-players 5":                          "use 2, 3 or 4",
		"-host 7777":                          "use HOST:PORT",
		"-join 127.0.0.1":                     "use the host's HOST:PORT",
		"-relay http://127.0.0.1:0":           "use ws://HOST:PORT",
		"-relay ws://127.0.0.1:0 -room a/b":   "a room's code has",
		"-relay ws://127.0.0.1:0 -spectate":   "nothing to watch",
		"-host 127.0.0.1:0":                   "add app.Use(netplay.Plugin)",
	} {
		_, err := run(t, func(*peteca.App) {}, strings.Fields(args)...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q in it", args, err, want)
		}
	}
	if r, err := run(t, tapRace, "-autoplay"); err != nil || !r.State.Finished {
		t.Errorf("with no flag the game ends with %+v: %v", r, err)
	}
}

func TestAGameWithoutNetplayLinksNoneOfIt(t *testing.T) {
	t.Parallel()
	const module = "github.com/peteca-engine/peteca"
	game := filepath.Join(t.TempDir(), "game")
	if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", game, module+"/cmd/sentinel").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	plain, plainErr := os.ReadFile(game)
	self, _ := os.Executable()
	networked, err := os.ReadFile(self)
	if plainErr != nil || err != nil {
		t.Fatal(plainErr, err)
	}
	// A program holds the name of each function in it, for its stack traces.
	for _, prefix := range []string{"/systems/netplay.", "/platform/transport/", "/platform/launch/online.", "/internal/relaywire.", ".(*Timeline).", ".(*driven)."} {
		if name := []byte(module + prefix); bytes.Contains(plain, name) || !bytes.Contains(networked, name) {
			t.Errorf("%s is in a game without netplay, or not in this test", name)
		}
	}
	if bytes.Contains(plain, []byte("websocket.")) || bytes.Contains(plain, []byte("net/http.")) {
		t.Error("a game without netplay has a WebSocket")
	}
}
