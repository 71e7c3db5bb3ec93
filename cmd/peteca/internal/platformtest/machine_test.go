//go:build linux

// Package platformtest runs games where their players are: packed for Linux, on Windows
// under Wine, on arm64 under QEMU, and in Firefox.
package platformtest

import (
	"archive/zip"
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/catalog"
	"github.com/peteca-engine/peteca/cmd/peteca/internal/pack"
	"github.com/peteca-engine/peteca/cmd/peteca/internal/webpage"
)

var (
	extent   = flag.String("platforms", "", "`quick` tries one bundled game on each platform, and all tries every one")
	pictures = flag.String("pictures", "", "keep each screenshot in this `folder`")
)

const (
	patience = 3 * time.Minute
	probe    = "./testdata/probe"
	// awkward is a folder's name with all that has broken a path somewhere.
	awkward = "Jogo da Conceição (nº 1)"
)

// shared holds what is built once.
var shared string

func TestMain(m *testing.M) {
	var err error
	if shared, err = os.MkdirTemp("", "peteca-platforms-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(shared)
	m.Run()
}

func games() []string {
	if *extent != "all" {
		return []string{"sentinel"}
	}
	var names []string
	for _, game := range catalog.Games() {
		names = append(names, game.Name)
	}
	return names
}

// A machine is an empty folder, a home and a screen.
type machine struct {
	*testing.T
	dir, home string
	env       []string
	runner    []string            // what runs its programs
	path      func(string) string // how they write a path
}

func newMachine(t *testing.T) *machine {
	if *extent == "" {
		t.Skip("make test-platforms runs it")
	}
	m := &machine{T: t, dir: filepath.Join(t.TempDir(), awkward), home: t.TempDir(), path: func(path string) string { return path }}
	m.check(os.Mkdir(m.dir, 0o700))
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x800x24")
	out, err := server.StdoutPipe()
	m.check(err)
	m.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	m.check(err)
	m.env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + m.home, "LC_ALL=C.UTF-8", "DISPLAY=:" + strings.TrimSpace(number)}
	return m
}

// in returns the machine for a subtest.
func (m machine) in(t *testing.T) *machine {
	m.T = t
	return &m
}

func (m *machine) check(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

// start runs a command until the test ends, and returns a function that waits for it.
func (m *machine) start(command *exec.Cmd) (wait func() error) {
	m.Helper()
	m.check(command.Start())
	wait = sync.OnceValue(command.Wait)
	m.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM)
		_ = wait()
	})
	return wait
}

func (m *machine) command(words ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	m.Cleanup(cancel)
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	command.Dir, command.Env, command.WaitDelay = m.dir, m.env, time.Second
	return command
}

func (m *machine) do(words ...string) {
	m.Helper()
	if output, err := m.command(words...).CombinedOutput(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		m.Fatalf("%q: %v\n%s", words, err, output)
	}
}

func (m *machine) await(what string, done func() bool) {
	m.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			m.Fatal("gave up waiting for ", what)
		}
	}
}

func (m *machine) read(path string) []byte {
	m.Helper()
	data, err := os.ReadFile(path)
	m.check(err)
	return data
}

type counts struct {
	Finished            bool
	Runs, Clicks, Jumps int
}

type report struct {
	Hash, Renderer string
	Ticks          int
	State          counts
}

func (m *machine) parse(data []byte) (r report) {
	m.Helper()
	m.check(json.Unmarshal(data, &r))
	return r
}

// wantPicture fails unless a PNG has a number of colours.
func (m *machine) wantPicture(file []byte, least int) image.Image {
	m.Helper()
	if *pictures != "" {
		m.check(os.WriteFile(filepath.Join(*pictures, strings.ReplaceAll(m.Name(), "/", "-")+".png"), file, 0o600))
	}
	picture, err := png.Decode(strings.NewReader(string(file)))
	m.check(err)
	colors, size := map[[3]uint32]bool{}, picture.Bounds().Size()
	for i := range size.X * size.Y {
		r, g, b, _ := picture.At(i%size.X, i/size.X).RGBA()
		colors[[3]uint32{r, g, b}] = true
	}
	if len(colors) < least {
		m.Errorf("the picture has %d colours, want %d", len(colors), least)
	}
	return picture
}

var packProbe = sync.OnceValue(func() error {
	return pack.Write(pack.Game{Game: webpage.Game{Package: probe}}, shared, func(pack.Result) {})
})

// unpack puts the probe's archive for a system in the machine's folder, and returns the game's path.
func (m *machine) unpack(system, game string) string {
	m.Helper()
	m.check(packProbe())
	archive, err := zip.OpenReader(filepath.Join(shared, "probe-"+system+".zip"))
	m.check(err)
	defer archive.Close()
	for _, entry := range archive.File {
		in, err := entry.Open()
		m.check(err)
		content, err := io.ReadAll(in)
		m.check(err)
		m.check(os.WriteFile(filepath.Join(m.dir, entry.Name), content, entry.Mode()))
	}
	licences := string(m.read(filepath.Join(m.dir, "LICENSES.txt")))
	if len(archive.File) != 2 || !strings.Contains(licences, "==== Go/LICENSE") || !strings.Contains(licences, "Apache License") {
		m.Errorf("the archive has %d files, and %d bytes of licences", len(archive.File), len(licences))
	}
	return filepath.Join(m.dir, game)
}

// build compiles a program into the machine's folder.
func (m *machine) build(pkg, name string, env ...string) string {
	m.Helper()
	program := filepath.Join(m.dir, name)
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s", "-o", program, pkg)
	build.Env = append(os.Environ(), env...)
	if output, err := build.CombinedOutput(); err != nil {
		m.Fatalf("%v\n%s", err, output)
	}
	return program
}

// recording returns the path of a whole run of a bundled game, which was made on Linux amd64.
func (m *machine) recording(game string) string {
	path := filepath.Join(m.dir, game+" gravação.rec")
	m.check(os.WriteFile(path, m.read("../../testdata/"+game+"-v2.rec"), 0o600))
	return path
}
