//go:build !js

package launch

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/peteca-engine/peteca/platform/launch/internal/crashlog"
)

// reproduction makes sure that a crash's recording is in a file, and says how to play it.
func (r *run) reproduction(masked []byte, written bool, purpose string) string {
	path, note := r.replay, ""
	if r.record != "" && written {
		path = r.record
	}
	if path == "" {
		var err error
		if path, err = crashlog.Keep(r.runner.App.Name, ".rec", masked); err != nil {
			return fmt.Sprintf("The recording of this run could not be saved: %v", err)
		}
		note = ", with what was typed in a field or pasted masked (-record keeps it)"
	}
	words := append(append(command(), r.Args...), "-replay", path)
	if r.headless {
		words = append(words, "-headless")
	}
	return "The run was recorded" + note + ". To " + purpose + ":\n\n\t" + commandLine(runtime.GOOS, words)
}

// command returns the words that start this program. The binary of a "go run" does not outlive it.
func command() []string {
	info, ok := debug.ReadBuildInfo()
	if !ok || !strings.Contains(os.Args[0], "go-build") || info.Path == "command-line-arguments" {
		return []string{os.Args[0]}
	}
	words := []string{"go", "run"}
	for _, setting := range info.Settings {
		if setting.Key == "-tags" {
			words = append(words, "-tags", setting.Value)
		}
	}
	return append(words, info.Path)
}
