// Package starter writes new games. Each template is a real package beside
// this one, so that it is compiled and tested with the library.
package starter

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Library is the module that a new game imports.
const Library = "github.com/peteca-engine/peteca"

//go:generate go run ./makeart

//go:embed 2d 3d versus
var templates embed.FS

// Project describes a new game.
type Project struct {
	Dir, Template string
	// Module defaults to the folder's name, made valid.
	Module string
	// The library is the clone at Checkout or, with none, the published Version.
	Checkout, Version string
	// Sum, if set, is the checksum that the Version must have.
	Sum string
}

// Write creates the project. If one of its files exists, or any Go file, it writes none.
func (p Project) Write() error {
	files, err := p.files()
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(p.Dir, name)); err == nil {
			return fmt.Errorf("%s exists, and nothing is overwritten: choose another folder", filepath.Join(p.Dir, name))
		}
	}
	entries, _ := os.ReadDir(p.Dir) // it may not exist yet
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".go" {
			return fmt.Errorf("%s would be built into the game: choose a folder with no Go files", filepath.Join(p.Dir, entry.Name()))
		}
	}
	for _, name := range names { // first, so that a file in a folder's place leaves no half of a game
		if err := os.MkdirAll(filepath.Join(p.Dir, path.Dir(name)), 0o777); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(p.Dir, name), []byte(files[name]), 0o666); err != nil {
			return err
		}
	}
	return nil
}

func (p Project) files() (map[string]string, error) {
	if !slices.Contains([]string{"2d", "3d", "versus"}, p.Template) {
		return nil, fmt.Errorf("there is no template %q: choose 2d, 3d or versus", p.Template)
	}
	dir, err := filepath.Abs(p.Dir)
	if err != nil {
		return nil, err
	}
	title := filepath.Base(dir)
	files, err := p.moduleFiles(validName(title))
	if err != nil {
		return nil, err
	}
	naming := strings.NewReplacer(`"starter", "starter"`, strconv.Quote(gameName(title))+", "+strconv.Quote(title))
	return files, fs.WalkDir(templates, p.Template, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := templates.ReadFile(name)
		files[strings.TrimPrefix(name, p.Template+"/")] = naming.Replace(string(source))
		return err
	})
}

func (p Project) moduleFiles(name string) (map[string]string, error) {
	if p.Module == "" {
		p.Module = name
	}
	if !regexp.MustCompile(`^\w([\w.~-]*\w)?(/\w([\w.~-]*\w)?)*$`).MatchString(p.Module) || p.Module == Library {
		return nil, fmt.Errorf("%q cannot be a module's path: use one like example.com/you/%s", p.Module, name)
	}
	head := fmt.Sprintf("module %s\n\ngo 1.26.0\n\nrequire %s ", p.Module, Library)
	if p.Checkout == "" {
		files := map[string]string{"go.mod": head + p.Version + "\n", "go.sum": ""}
		if p.Sum != "" {
			files["go.sum"] = fmt.Sprintln(Library, p.Version, p.Sum)
		}
		return files, nil
	}
	checkout, err := filepath.Abs(p.Checkout)
	if err != nil {
		return nil, err
	}
	mod, modErr := os.ReadFile(filepath.Join(checkout, "go.mod"))
	sums, sumErr := os.ReadFile(filepath.Join(checkout, "go.sum"))
	if errors.Join(modErr, sumErr) != nil || !slices.Contains(strings.Fields(string(mod)), Library) {
		return nil, fmt.Errorf("%s is not a clone of Peteca: give -replace the folder that holds its go.mod", p.Checkout)
	}
	return map[string]string{
		"go.mod": fmt.Sprintf("%sv0.0.0\n\nreplace %s => %q\n", head, Library, checkout),
		"go.sum": string(sums),
	}, nil
}

// gameName is what the game's saves go by: the module's name, or the folder's own
// if that has letters which the module's leaves out, and may be all that tells two games apart.
func gameName(folder string) string {
	if name := validName(folder); name != "game" && !regexp.MustCompile(`[^[:ascii:]\p{Mn}]`).MatchString(norm.NFD.String(folder)) {
		return name
	}
	return norm.NFC.String(folder)
}

// validName turns "Meu Jogo de Ação!" into "meu-jogo-de-acao".
func validName(folder string) string {
	plain := regexp.MustCompile(`\p{Mn}`).ReplaceAllString(norm.NFD.String(strings.ToLower(folder)), "")
	name := strings.Join(regexp.MustCompile(`[a-z0-9]+`).FindAllString(plain, -1), "-")
	// The go command keeps these for itself and the standard library.
	reserved := strings.Fields("all bufio bytes cmd cmp context crypto embed encoding errors flag fmt go hash html image io iter log main maps math mime net os path plugin reflect regexp runtime slices sort std strings sync testing time tool toolchain unicode unique unsafe weak work")
	if name == "" || slices.Contains(reserved, name) {
		return strings.TrimPrefix(name+"-game", "-")
	}
	return name
}
