// Package docs_test keeps the code in the docs true.
package docs_test

import (
	"errors"
	"go/doc/comment"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(path string) string { return string(must(os.ReadFile(path))) }

// blocks returns a page's fenced blocks in one language.
func blocks(page, language string) (found []string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		found = append(found, match[1])
	}
	return found
}

// compiledElsewhere matches the files that a page may quote.
var compiledElsewhere = []string{"../examples/*/*.go", "../cmd/peteca/internal/starter/*/*.go", "../games/*/*.go"}

// flush returns code with no indentation and no blank lines, and a line break round each line.
func flush(code string) string {
	var flat strings.Builder
	for line := range strings.Lines(code) {
		if line = strings.TrimSpace(line); line != "" {
			flat.WriteString("\n" + line)
		}
	}
	return flat.String() + "\n"
}

// sources has the flushed text of the files that match each pattern.
var sources = map[string]string{}

// quoted reports whether code is a run of whole lines, indentation aside, in a file that matches a pattern.
func quoted(code string, patterns ...string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		if sources[pattern] == "" {
			var all strings.Builder
			for _, path := range must(filepath.Glob(pattern)) {
				all.WriteString(flush(read(path)))
			}
			sources[pattern] = all.String()
		}
		return strings.Contains(sources[pattern], flush(code))
	})
}

func TestAQuoteMustMatchItsSource(t *testing.T) {
	const sprite = "../examples/sprite/main.go"
	if !quoted("app.Use(draw.Plugin)\n", sprite) || quoted("Use(draw.Plugin)\n", sprite) || quoted("app.Use(ui.Plugin)\n", sprite) {
		t.Error("a quote is to match whole lines, and only those")
	}
}

func TestThePackageDocOpensWithTheSpriteExample(t *testing.T) {
	file := must(parser.ParseFile(token.NewFileSet(), "../doc.go", nil, parser.ParseComments))
	code, ok := new(comment.Parser).Parse(file.Doc.Text()).Content[1].(*comment.Code)
	if _, program, _ := strings.Cut(read("../examples/sprite/main.go"), "\n"); !ok || code.Text != program {
		t.Errorf("the package doc does not open with:\n%s", program)
	}
}

func TestTheReadmeQuotesCodeThatIsTested(t *testing.T) {
	page, err := os.ReadFile("../README.md")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip(err)
	}
	for _, code := range blocks(string(must(page, err)), "go") {
		if !quoted(code, compiledElsewhere...) {
			t.Errorf("no example, template or game has these lines of the README:\n%s", code)
		}
	}
}

func TestEveryExampleIsListedAndTested(t *testing.T) {
	for _, main := range must(filepath.Glob("../examples/*/main.go")) {
		dir := filepath.Dir(main)
		if !strings.Contains(read("../examples/README.md"), "]("+filepath.Base(dir)+")") {
			t.Errorf("examples/README.md does not list %s", dir)
		}
		if len(must(filepath.Glob(dir+"/*_test.go"))) == 0 {
			t.Errorf("%s has no test", dir)
		}
	}
}

// A Go block that starts with a file's name is that file; any other quotes the template.
func TestFollowingTheTutorialGivesAGameThatPassesItsTests(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds another module")
	}
	page, dir := read("tutorial.md"), t.TempDir()
	create := exec.Command("go", "run", "../cmd/peteca", "new", dir, "-module", "mygame", "-replace", "..")
	create.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := create.CombinedOutput(); err != nil {
		t.Fatalf("peteca new: %v\n%s", err, output)
	}
	write := func(name, source string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, code := range blocks(page, "go") {
		if name := tutorialFile.FindStringSubmatch(code); name != nil {
			write(name[1], code)
		} else if !quoted(code, "../cmd/peteca/internal/starter/2d/*.go") {
			t.Errorf("the template lacks these lines of the tutorial:\n%s", code)
		}
	}
	for _, diff := range blocks(page, "diff") {
		side := map[byte]string{}
		for line := range strings.Lines(diff) {
			side[line[0]] += line[1:]
		}
		write("game.go", strings.Replace(read(filepath.Join(dir, "game.go")), side['-'], side['+'], 1))
	}
	test := exec.Command("go", "test", "-mod=mod", "-v")
	test.Dir, test.Env = dir, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := test.CombinedOutput(); err != nil || !strings.Contains(string(output), "PASS: TestACometCanBeDodged") {
		t.Errorf("go test: %v\n%s", err, output)
	}
}

func TestEveryPublicPackageHasADocAndAnExample(t *testing.T) {
	private := regexp.MustCompile(`/(internal|testdata|cmd|examples|scripts|tools|bench|docs|build|\.\w+)$`)
	err := filepath.WalkDir("..", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if private.MatchString(filepath.ToSlash(dir)) {
			return fs.SkipDir
		}
		var source string
		for _, path := range must(filepath.Glob(dir + "/*.go")) {
			source += "\n" + read(path)
		}
		for _, want := range []string{"// Package ", "func Example"} {
			if source != "" && !strings.Contains(source, "\n"+want) {
				t.Errorf("no line in %s starts with %q", dir, want)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
