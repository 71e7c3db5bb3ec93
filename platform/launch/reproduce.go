//go:build !js

package launch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/peteca-engine/peteca/internal/savedata"
)

// keptCrashes is how many recordings of crashes a user has at most, of all games together.
const keptCrashes = 10

// reproduction makes sure that a crash's recording is in a file, and says how to play it.
func (r *run) reproduction(masked []byte, written bool, purpose string) string {
	path, note := r.replay, ""
	if r.record != "" && written {
		path = r.record
	}
	if path == "" {
		var err error
		if path, err = keepCrash(r.runner.App.Name, masked); err != nil {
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

// keepCrash writes a recording where only this user can read it, and removes the oldest.
func keepCrash(game string, recorded []byte) (path string, err error) {
	dir, err := crashFolder()
	if err != nil {
		return "", err
	}
	entries, _ := os.ReadDir(dir) // in the order of their names, which start with the time
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !strings.HasPrefix(e.Name(), "crash-") })
	for _, old := range entries[:max(0, len(entries)+1-keptCrashes)] {
		os.Remove(filepath.Join(dir, old.Name()))
	}
	file, err := os.CreateTemp(dir, "crash-"+time.Now().UTC().Format("20060102-150405.000")+"-"+savedata.Slug(game)+"-*.rec")
	if err != nil {
		return "", err
	}
	_, err = file.Write(recorded)
	return file.Name(), errors.Join(err, file.Close())
}

func crashFolder() (string, error) {
	cache, err := os.UserCacheDir()
	dir := filepath.Join(cache, "peteca", "crashes")
	if err != nil || os.MkdirAll(dir, 0o700) != nil {
		return os.MkdirTemp("", "peteca-crash-") // which is private too
	}
	return dir, nil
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
