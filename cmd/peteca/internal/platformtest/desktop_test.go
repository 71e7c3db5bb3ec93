//go:build linux

package platformtest

import (
	"debug/pe"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/pack"
	"github.com/peteca-engine/peteca/cmd/peteca/internal/webpage"
)

func (m *machine) file(name string) string { return m.path(filepath.Join(m.dir, name)) }

// play runs a program to its end, and returns its report.
func (m *machine) play(words ...string) report {
	m.Helper()
	m.do(slices.Concat(m.runner, words, []string{"-mute", "-report", m.file("relatório.json")})...)
	return m.parse(m.read(filepath.Join(m.dir, "relatório.json")))
}

func (m *machine) window(title string) (id string) {
	m.Helper()
	m.await("the window "+title, func() bool {
		found, err := m.command("xdotool", "search", "--onlyvisible", "--name", title).Output()
		id, _, _ = strings.Cut(string(found), "\n")
		return err == nil
	})
	return id
}

// saved waits for the probe's save in a folder to hold a text.
func (m *machine) saved(folder, text string) {
	m.Helper()
	m.await("a save with "+text, func() bool {
		names, _ := filepath.Glob(filepath.Join(folder, "*counts.json"))
		return slices.ContainsFunc(names, func(name string) bool {
			save, _ := os.ReadFile(name)
			return strings.Contains(strings.Join(strings.Fields(string(save)), ""), text)
		})
	})
}

// open starts the probe with no console, as a double click does, and focuses it once its nth run has begun.
func (m *machine) open(saves, nth string, words ...string) (wait func() error) {
	m.Helper()
	wait = m.start(m.command(slices.Concat(m.runner, words)...))
	m.saved(saves, `"Runs":`+nth)
	window := m.window("^Probe$")
	m.do("xdotool", "windowfocus", "--sync", window, "mousemove", "--window", window, "160", "120")
	return wait
}

// tryWindow plays the probe by mouse and keyboard, and finds its saves and its recording good.
func (m *machine) tryWindow(program, saves string) {
	wait := m.open(saves, "1", program, "-size", "320x240", "-mute",
		"-record", m.file("gravação.rec"), "-screenshot", m.file("última.png"), "-report", m.file("janela.json"))
	m.do("xdotool", "sleep", "0.3", "click", "1")
	m.saved(saves, `"Clicks":1`)
	m.do("xdotool", "key", "j")
	m.saved(saves, `"Jumps":1`)
	m.do("xdotool", "key", "q")
	m.check(wait())
	played := m.parse(m.read(filepath.Join(m.dir, "janela.json")))
	if r, g, b, _ := m.wantPicture(m.read(filepath.Join(m.dir, "última.png")), 50).At(300, 220).RGBA(); r>>8 != 0x20 || g>>8 != 0x60 || b>>8 != 0xA0 || played.Renderer != "gl" {
		m.Errorf("%q drew the background as %x %x %x", played.Renderer, r>>8, g>>8, b>>8)
	}
	if again := m.play(program, "-headless", "-replay", m.file("gravação.rec")); again.Hash != played.Hash {
		m.Errorf("the run ended with %+v, and its replay with %+v", played, again)
	}
	if next := m.play(program, "-headless", "-ticks", "2"); next.State != (counts{Runs: 2, Clicks: 1, Jumps: 1}) {
		m.Errorf("the next run has %+v", next.State)
	}
}

// tryCrashes crashes the probe in two ways, and has a function read what the player is told.
func (m *machine) tryCrashes(program, saves, crashes string, told func(report string)) {
	for i, crash := range []struct{ run, key, want string }{{"3", "c", "To reproduce the crash"}, {"4", "g", "a crash in a goroutine"}} {
		wait := m.open(saves, crash.run, program, "-size", "320x240", "-mute")
		m.do("xdotool", "key", crash.key)
		var reports []string
		m.await("the report", func() bool {
			reports, _ = filepath.Glob(filepath.Join(crashes, "*.txt"))
			return len(reports) > i && strings.Contains(string(m.read(reports[i])), crash.want)
		})
		if told(reports[i]); wait() == nil {
			m.Error("the crash ended with status 0")
		}
	}
}

func (m *machine) tryHeadless(peteca string) {
	for _, game := range games() {
		m.Run("replay/"+game, func(t *testing.T) {
			m := m.in(t)
			if end := m.play(peteca, "play", game, "-headless", "-replay", m.path(m.recording(game))); !end.State.Finished { // it checks the hashes
				m.Errorf("it ends with %+v", end)
			}
		})
	}
	saves := m.file("meus saves")
	m.play(peteca, "play", "sentinel", "-headless", "-autoplay", "-ticks", "120", "-data", saves)
	m.play(peteca, "play", "sentinel", "-headless", "-ticks", "10", "-size", "480x270", "-data", saves, "-screenshot", m.file("última.png"))
	if texts := string(m.read(filepath.Join(m.dir, "relatório.json"))); !strings.Contains(texts, "Progresso carregado") {
		m.Errorf("the second run did not load the first's save: %s", texts)
	}
	m.wantPicture(m.read(filepath.Join(m.dir, "última.png")), 1000)
}

func TestLinuxArchive(t *testing.T) {
	m := newMachine(t)
	program, saves := m.unpack("linux-"+runtime.GOARCH, "probe"), filepath.Join(m.home, ".config", "peteca")
	m.tryWindow(program, saves)

	told := filepath.Join(m.home, "told")
	m.check(os.WriteFile(filepath.Join(m.home, "zenity"), []byte("#!/bin/sh\necho \"$@\" >>~/told\n"), 0o700))
	m.env = append(m.env, "PATH="+m.home+":"+os.Getenv("PATH"))
	m.tryCrashes(program, saves, filepath.Join(m.home, ".cache", "peteca", "crashes"), func(report string) {
		m.await("a dialog with "+report, func() bool {
			text, _ := os.ReadFile(told)
			return strings.Contains(string(text), report)
		})
	})
}

func TestAGameThatNeedsItsSourceFolderIsNotPacked(t *testing.T) {
	m := newMachine(t)
	t.Setenv("PROBE_READS", "testdata/probe/main.go")
	err := pack.Write(pack.Game{Game: webpage.Game{Package: probe}}, m.dir, func(r pack.Result) { t.Errorf("it gave %+v", r) })
	if err == nil || !strings.Contains(err.Error(), "go:embed") || !strings.Contains(err.Error(), "main.go") {
		t.Errorf("got %v", err)
	}
}

func TestArm64(t *testing.T) {
	m := newMachine(t)
	m.runner = []string{"qemu-aarch64"}
	m.tryHeadless(m.build("../..", "peteca", "GOARCH=arm64", "CGO_ENABLED=0"))
}

// installWindows gives the machine a Wine of its own, and returns the user's AppData folder.
func (m *machine) installWindows() string {
	prefix := filepath.Join(m.home, "wine")
	m.env = append(m.env, "WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree=;mshtml=;winemenubuilder.exe=", "USER=ana")
	m.runner, m.path = []string{"wine"}, func(path string) string { return "Z:" + strings.ReplaceAll(path, "/", `\`) }
	m.check(os.Mkdir(prefix, 0o700))
	m.Cleanup(func() { _ = m.command("wineserver", "--kill").Run() }) // that of this prefix
	m.check(m.command("wineserver", "--persistent").Run())
	m.check(m.command("wine", "wineboot", "--init").Run())
	library := filepath.Join(prefix, "drive_c", "windows", "system32", "bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		m.check(exec.Command("x86_64-w64-mingw32-gcc", "-shared", "-o", library, "testdata/bcryptprimitives.c").Run())
	}
	return filepath.Join(prefix, "drive_c", "users", "*", "AppData")
}

func TestWindows(t *testing.T) {
	m := newMachine(t)
	program := m.unpack("windows-amd64", "probe.exe")
	file, err := pe.Open(program)
	m.check(err)
	defer file.Close()
	resources, err := file.Section(".rsrc").Data()
	m.check(err)
	if system := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; system != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI || strings.Count(string(resources), "\x89PNG") != 6 {
		t.Errorf("the subsystem is %d, and the resources have %d bytes", system, len(resources))
	}

	appData := m.installWindows()
	saves := filepath.Join(appData, "Roaming", "peteca")
	m.tryWindow(program, saves)
	m.tryCrashes(program, saves, filepath.Join(appData, "Local", "peteca", "crashes"), func(string) {
		box := m.window("^probe$")
		m.await("the message box to close", func() bool {
			return m.command("xdotool", "windowfocus", box, "key", "Return", "sleep", "0.3", "getwindowname", box).Run() != nil
		})
	})

	peteca := m.build("../..", "peteca.exe", "GOOS=windows", "CGO_ENABLED=1", "CC=x86_64-w64-mingw32-gcc")
	m.tryHeadless(peteca)
	for _, game := range games() {
		m.Run("window/"+game, func(t *testing.T) {
			m := m.in(t)
			run := m.play(peteca, "play", game, "-autoplay", "-seed", "7", "-ticks", "60", "-size", "640x360", "-screenshot", m.file("janela.png"))
			if m.wantPicture(m.read(filepath.Join(m.dir, "janela.png")), 1000); run.Renderer != "gl" || run.Ticks != 60 {
				m.Errorf("it ends with %+v", run)
			}
		})
	}
}
