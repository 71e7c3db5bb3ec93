package pack

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(un)?(licen[sc]e|copying|notice|ofl)(-\w+)?(\.txt|\.md)?$`)

// licencesOf returns the notices of Go and of the modules that a game links, most of which must travel with it.
func licencesOf(t target, pkg string) ([]byte, error) {
	const format = `{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	listed, err := t.goCommand("list", "-deps", "-f", format, pkg)
	if err != nil {
		return nil, err
	}
	text := []byte("This game is built with the following, each under its own licence.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(listed))) {
		module, dir, found := strings.Cut(strings.TrimSpace(line), " ")
		if !found {
			continue
		}
		files := os.DirFS(dir)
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
