package pack

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

const (
	petecaModule  = "github.com/peteca-engine/peteca"
	launchPackage = petecaModule + "/platform/launch"
	// packedTag has package launch tell a player with no console of a crash.
	packedTag = "peteca_packed"
	mingw     = "x86_64-w64-mingw32-"
)

// A target is a system to build for.
type target struct {
	os, arch string
	tools    string // the prefix of a cross compiler's programs
	missing  string // what to install first
}

// targets begins with this system, where the game is tried.
func targets(system string) []target {
	all := []target{{os: system, arch: runtime.GOARCH}, {os: "js", arch: "wasm"}}
	if system == "windows" {
		if _, err := exec.LookPath("windres"); err != nil {
			all[0].missing = "The archive for Windows needs MinGW. Install it, put its bin folder on the PATH, and pack again:\n" +
				"  in MSYS2 (msys2.org): pacman -S mingw-w64-ucrt-x86_64-gcc"
		}
		return all
	}
	windows := target{os: "windows", arch: "amd64", tools: mingw}
	if _, err := exec.LookPath(mingw + "gcc"); err != nil {
		windows.missing = "The archive for Windows needs MinGW. Install it, and pack again:\n" +
			"  Debian, Ubuntu: sudo apt install gcc-mingw-w64-x86-64\n  Fedora: sudo dnf install mingw64-gcc\n  macOS: brew install mingw-w64"
	}
	return append(all, windows)
}

func (t target) label() string {
	if t.os == "js" {
		return "web"
	}
	return strings.Replace(t.os, "darwin", "macos", 1) + "-" + t.arch
}

func (t target) goCommand(verb string, args ...string) (string, error) {
	command := exec.Command("go", append([]string{verb, "-tags=" + packedTag}, args...)...)
	command.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=1")
	if t.os == "js" {
		command.Env = append(command.Env, "CGO_ENABLED=0")
	}
	if t.tools != "" {
		command.Env = append(command.Env, "CC="+t.tools+"gcc")
	}
	return output(command)
}

func output(command *exec.Cmd) (string, error) {
	var complaint strings.Builder
	command.Stderr = &complaint
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s", cmp.Or(strings.TrimSpace(complaint.String()), err.Error()))
	}
	return string(text), nil
}

// try starts a program where none of its source is, as a player will.
func (j job) try(program string) error {
	empty, err := os.MkdirTemp(j.scratch, "empty-")
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, program, "-headless", "-ticks", "60", "-data", empty)
	command.Dir = empty
	if _, err := output(command); err != nil {
		return fmt.Errorf("the game does not run its first second in an empty folder. If it reads files, put them in it with go:embed.\n%w", err)
	}
	return nil
}
