//go:build !js

package browsertest

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/relay"
	"github.com/peteca-engine/peteca/cmd/peteca/internal/webpage"
)

// The match is played in real time, which takes about 40 seconds and little work.
func TestADesktopAndABrowserFinishAMatchThroughARelay(t *testing.T) {
	if browser == nil {
		t.Skip(skipped)
	}
	const versus = "../starter/versus"
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go relay.Serve(t.Context(), listener, relay.Limits{Rooms: 1, PerAddress: 2}) //nolint:errcheck // the peers would say so
	address, dir := "ws://"+listener.Addr().String(), t.TempDir()
	if built[versus], err = webpage.Build(webpage.Game{Package: versus, Flags: []string{"relay=" + address}}, filepath.Join(site, "versus")); err != nil {
		t.Fatal(err)
	}
	program, result := filepath.Join(dir, "versus.exe"), filepath.Join(dir, "report.json")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, versus)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}

	// The page makes a room, and puts its code in the address. A link cannot change the relay.
	b := newTab(t, versus)
	b.open("room&autoplay&headless&report&seed=2&quality=low&relay=not-a-relay")
	const code = `new URLSearchParams(location.search).get("room")`
	b.until(code)
	room := evaluate[string](b, code)

	t.Run("a refusal reaches the player", func(t *testing.T) {
		other := newTab(t, versus)
		other.open("room=another&headless")
		other.wantText("it has 1 rooms")
	})

	ctx, stop := context.WithTimeout(t.Context(), 4*time.Minute)
	defer stop()
	desktop := exec.CommandContext(ctx, program, "-relay", address, "-room", strings.ToLower(room), "-players", "2", "-autoplay", "-headless", "-report", result)
	if output, err := desktop.CombinedOutput(); err != nil {
		t.Fatalf("the desktop ends with %v: %s\nThe page says:\n%s", err, output, b.text())
	}
	got, want := b.parseReport(b.download("report.json")), b.parseReport(b.read(result))
	if t.Logf("a page of %d bytes: %+v", len(b.read(b.file)), got); got.Hash != want.Hash || !got.State.Finished || !want.State.Finished || len(room) != 19 {
		t.Errorf("the browser ends with %+v, and the desktop with %+v", got, want)
	}
}
