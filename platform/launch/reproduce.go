//go:build !js

package launch

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"
	"strings"
)

// reproduction makes sure that a crash's recording is in a file, and says how to play it.
func (r *run) reproduction(recorded []byte, written bool) string {
	path := r.replay
	if r.record != "" && written {
		path = r.record
	}
	if path == "" {
		file, err := os.CreateTemp("", r.runner.App.Name+"-crash-*.rec")
		if err == nil {
			path = file.Name()
			_, err = file.Write(recorded)
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			return fmt.Sprintf("The recording of this run could not be saved: %v", err)
		}
	}
	words := append(append(command(), r.Args...), "-replay", path)
	if r.headless {
		words = append(words, "-headless")
	}
	for i, word := range words {
		words[i] = shellQuote(word)
	}
	return "The run was recorded. To reproduce the crash:\n\n\t" + strings.Join(words, " ")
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

func shellQuote(word string) string {
	if regexp.MustCompile(`^[\w./:,=@+-]+$`).MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
