package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/catalog"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

func TestMistakesAreNamed(t *testing.T) {
	for line, cause := range map[string]string{
		"dance":               `no command "dance"`,
		"play":                "name of one game",
		"play chess":          `no game "chess"`,
		"list all":            "no arguments",
		"new":                 "one folder",
		"new x -colour red":   "-colour",
		"new x -template 4d":  `no template "4d"`,
		"-size enormous":      "enormous",
		"relay here":          "no arguments",
		"relay -listen 7350":  "use HOST:PORT",
		"relay -rooms 0":      "1 or more",
		"web -relay nowhere":  "use ws://HOST:PORT",
		"help dance":          `no command "dance"`,
		"cell -renderer oils": "oils",
	} {
		if err := run(strings.Fields(line)); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("peteca %s gave %v, want %q", line, err, cause)
		}
	}
}

func TestARelayWithNoHostIsForThisMachineAlone(t *testing.T) {
	listener, err := listenLocally(":0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if address := listener.Addr().String(); !strings.HasPrefix(address, "127.0.0.1:") {
		t.Errorf("it listens on %s", address)
	}
}

func TestTheLauncherOffersEveryGame(t *testing.T) {
	for _, game := range catalog.Games() {
		var chosen string
		g := gametest.Start(t, launcher(&chosen), gametest.Phone())
		g.Click(game.Title)
		if _, err := gameNamed(chosen); err != nil || chosen != game.Name {
			t.Errorf("a click on %s chose %q: %v", game.Title, chosen, err)
		}
	}
}

func TestTheLauncherWorksByKeyboard(t *testing.T) {
	var chosen string
	g := gametest.Start(t, launcher(&chosen))
	g.Step(2)
	for _, key := range []input.Key{input.KeyRight, input.KeyDown, input.KeyEnter} {
		g.Press(key)
	}
	if chosen != "cell" {
		t.Errorf("right, down and Enter chose %q", chosen)
	}
}

func TestANewGameBuildsOutsideTheCheckoutAndPassesItsTest(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds another module")
	}
	dir := filepath.Join(t.TempDir(), "Meu Jogo")
	if err := run([]string{"new", dir, "-template", "3d", "-replace", "../.."}); err != nil {
		t.Fatal(err)
	}
	test := exec.Command("go", "test")
	test.Dir, test.Env = dir, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := test.CombinedOutput(); err != nil || !strings.Contains(string(output), "ok  \tmeu-jogo") {
		t.Errorf("go test gave %v:\n%s", err, output)
	}
}
