package crashlog

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
)

// watcherMark is in the environment of the copy of a program that watches it.
const watcherMark = "PETECA_CRASH_WATCHER"

// maxReport is far more than the stacks of a game's goroutines.
const maxReport = 4 << 20

// Watch sees that a player with no console is told of a failure, in a language such as "pt-BR".
// It returns where to write one, or nil if there is a console.
//
// A fault in a driver or a panic in another goroutine leaves a process no chance to speak. So a
// second copy of the program waits for what the first writes as it dies. There Watch does not return.
func Watch(language string) io.Writer {
	program, err := os.Executable()
	if os.Getenv(watcherMark) != "" {
		if report, _ := io.ReadAll(io.LimitReader(os.Stdin, maxReport)); len(report) > 0 {
			name := strings.TrimSuffix(filepath.Base(program), ".exe")
			alert(name, notice(name, language, string(report)))
		}
		os.Exit(0)
	}
	if err != nil || hasConsole() {
		return nil
	}
	from, to, err := os.Pipe()
	if err != nil {
		return nil
	}
	defer from.Close()
	watcher := exec.Command(program)
	watcher.Env, watcher.Stdin = append(os.Environ(), watcherMark+"=1"), from
	if watcher.Start() != nil || debug.SetCrashOutput(to, debug.CrashOptions{}) != nil {
		to.Close()
		return nil
	}
	return to
}

// notice keeps a report, and returns what to tell the player.
func notice(game, language, report string) string {
	stopped, saved, unsaved := "The game has stopped.", "Please send this report to its author:", "The report could not be saved:"
	if strings.HasPrefix(language, "pt") {
		stopped, saved, unsaved = "O jogo parou.", "Envie este relatório a quem fez o jogo:", "Não foi possível salvar o relatório:"
	}
	cause, _, _ := strings.Cut(strings.TrimSpace(report), "\n")
	path, err := Keep(game, ".txt", []byte(report))
	if err != nil {
		return fmt.Sprintf("%s\n\n%.1500s\n\n%s %v", stopped, report, unsaved, err)
	}
	return fmt.Sprintf("%s\n\n%.400s\n\n%s\n%s", stopped, cause, saved, path)
}
