// Package webpage builds a game into one HTML file, and the bundled games into a site.
package webpage

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"github.com/natefinch/atomic"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/catalog"
)

//go:embed page
var sources embed.FS

// bundledMains is where the bundled games' main packages are.
const bundledMains = "github.com/peteca-engine/peteca/cmd/"

// Game says what to build.
type Game struct {
	// Package is a main package, as the go command takes it, or a bundled game's name.
	Package string
	// Title is shown while the game loads. It defaults to the package's name.
	Title string
	// Language is a tag such as "pt-BR", by which a screen reader picks its voice.
	Language string
	// Flags, each as NAME=VALUE, are those that the page always runs the game with.
	Flags []string
}

// gamePage fills game.html.
type gamePage struct {
	Game
	Support string
	Chunks  []chunk
}

// Build writes the game to index.html in dir, and returns that file's path. A
// build that fails leaves the old file.
func Build(game Game, dir string) (string, error) {
	if _, err := game.Resolve(); err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	module, err := compile(game.Package)
	if err != nil {
		return "", err
	}
	support, err := goSupportScript()
	if err != nil {
		return "", err
	}
	return writePage(dir, "game.html", gamePage{game, support, chunks(compress(splitCode(nestJumps(mergeData(module)))))})
}

// Main is a game's main package.
type Main struct {
	// Name is what the go command calls its program.
	Name, Dir string
}

var (
	majorVersion = regexp.MustCompile(`/v\d+$`)
	languageTag  = regexp.MustCompile(`^[A-Za-z0-9]+(-[A-Za-z0-9]+)*$`)
)

// Resolve checks the package, and fills in what was left empty.
func (g *Game) Resolve() (Main, error) {
	if strings.HasPrefix(g.Package, "-") {
		return Main{}, fmt.Errorf("%q is not a package", g.Package)
	}
	if _, ok := bundled(bundledMains + g.Package); ok {
		g.Package = bundledMains + g.Package
	}
	listed, err := goCommand("list", "-find", "-f", "{{.Name}} {{.ImportPath}} {{.Dir}}", g.Package)
	if err != nil {
		return Main{}, err
	}
	words := strings.SplitN(listed, " ", 3)
	if len(words) != 3 || words[0] != "main" || strings.Contains(listed, "\n") {
		return Main{}, fmt.Errorf("%s is not one main package: name the folder whose main calls launch.Main", g.Package)
	}
	main := Main{path.Base(majorVersion.ReplaceAllString(words[1], "")), words[2]}
	known, _ := bundled(words[1])
	g.Title = cmp.Or(g.Title, known.Title, main.Name)
	if g.Language = cmp.Or(g.Language, known.Language, "en"); !languageTag.MatchString(g.Language) {
		return Main{}, fmt.Errorf("%q is not a language tag: write one such as en or pt-BR", g.Language)
	}
	return main, nil
}

func bundled(importPath string) (catalog.Game, bool) {
	for _, game := range catalog.Games() {
		if importPath == bundledMains+game.Name {
			return game, true
		}
	}
	return catalog.Game{}, false
}

func goCommand(args ...string) (string, error) {
	var complaint strings.Builder
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), &complaint
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %s", args[0], cmp.Or(strings.TrimSpace(complaint.String()), err.Error()))
	}
	return strings.TrimSpace(string(output)), nil
}

func compile(pkg string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "peteca-web-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	module := filepath.Join(scratch, "game.wasm")
	if _, err := goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", module, pkg); err != nil {
		return nil, err
	}
	return os.ReadFile(module)
}

// goSupportScript returns wasm_exec.js, which must be that of the compiler.
func goSupportScript() (string, error) {
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return "", err
	}
	script, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return string(script), err
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	// Neither can fail: the level is valid, and a buffer takes everything.
	writer, _ := gzip.NewWriterLevel(&packed, 8) // 9 is slower, for next to nothing
	_, _ = writer.Write(data)
	writer.Close()
	return packed.Bytes()
}

func writePage[T any](dir, name string, data T) (string, error) {
	var page bytes.Buffer
	if err := template.Must(template.ParseFS(sources, "page/*")).ExecuteTemplate(&page, name, data); err != nil {
		return "", err
	}
	file := filepath.Join(dir, "index.html")
	if err := atomic.WriteFile(file, &page); err != nil {
		return "", err
	}
	return file, os.Chmod(file, 0o644) // a web server must be able to read it
}
