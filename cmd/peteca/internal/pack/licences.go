package pack

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(un)?(licen[sc]e|copying|notice|ofl)(-\w+)?(\.txt|\.md)?$`)

// licencesOf returns the notices of Go and of the modules that a game links, most of which must travel with it.
func licencesOf(t target, pkg string) ([]byte, error) {
	// A vendored module has no Dir. Peteca is a main module for its own games, and in a workspace.
	const format = `{{if .Standard}}Go {{.Root}}{{else if not .Module}}` +
		`{{else if or (not .Module.Main) (eq .Module.Path "` + petecaModule + `")}}{{.Module.Path}} {{or .Module.Dir .Dir}}{{end}}`
	listed, err := t.goCommand("list", "-deps", "-f", format, pkg)
	if err != nil {
		return nil, err
	}
	text := []byte("This game is built with the following, each under its own licence.\n")
	done := map[string]bool{}
	for _, line := range slices.Sorted(strings.Lines(listed)) {
		module, dir, found := strings.Cut(strings.TrimSpace(line), " ")
		if !found {
			continue
		}
		if dir = rootOf(module, dir); done[module] {
			continue
		}
		files := os.DirFS(dir)
		done[module] = true
		err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && name != "." && (module == "Go" || entry.Name() == "testdata" || entry.Name()[0] == '.'):
				return fs.SkipDir
			case !entry.IsDir() && licenceName.MatchString(entry.Name()):
				licence, err := fs.ReadFile(files, name)
				text = fmt.Appendf(text, "\n==== %s\n\n%s", path.Join(module, name), licence)
				return err
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return text, nil
}

// rootOf returns the folder with a module's notices, given its own or that of one of its vendored packages.
func rootOf(module, dir string) string {
	vendored := filepath.FromSlash("/vendor/" + module)
	if at := strings.LastIndex(dir, vendored); at >= 0 {
		return dir[:at+len(vendored)]
	}
	if _, err := os.Stat(filepath.Join(dir, "LICENSE")); module == "Go" && err != nil {
		// Some package managers move Go's licence. This is the same text.
		return filepath.Join(dir, "src", "vendor", "golang.org", "x", "net")
	}
	return dir
}
