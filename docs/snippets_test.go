package docs_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// A page is checked as one package. Its declarations go to the top level, and its statements into one function,
// where each block sees the variables of those before it. Imports are implied. What the page takes as given, such
// as the reader's own components, is declared in testdata/common.go and in the file there that has the page's name.

const module = "github.com/peteca-engine/peteca"

// foreign is the packages from outside the module that a snippet uses with no import.
var foreign = strings.Fields(`bytes cmp context embed errors flag fmt image io io/fs iter log maps math net/http os slices strconv
	strings testing time github.com/go-gl/mathgl/mgl32`)

// library is the compiled packages.
type library struct {
	types.Importer
	// paths has the import path of each package that a snippet may name.
	paths map[string]string
}

var compiled = sync.OnceValue(func() library {
	list := func(arguments ...string) []string {
		command := exec.Command("go", append([]string{"list"}, arguments...)...)
		command.Dir, command.Env, command.Stderr = "..", append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		return strings.FieldsFunc(string(must(command.Output())), func(r rune) bool { return r == '\n' })
	}
	private := regexp.MustCompile(`/(internal|cmd|examples|scripts|bench|docs)(/|$)`)
	public := slices.DeleteFunc(list("-e", "-f", "{{if .GoFiles}}{{.ImportPath}}{{end}}", "./..."), private.MatchString)
	public = append(public, foreign...)
	paths, archives := map[string]string{}, map[string]string{}
	for _, path := range public {
		paths[filepath.Base(path)] = path
	}
	for _, line := range list(append([]string{"-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}"}, public...)...) {
		path, archive, _ := strings.Cut(line, "=")
		archives[path] = archive
	}
	open := func(path string) (io.ReadCloser, error) { return os.Open(archives[path]) }
	return library{importer.ForCompiler(token.NewFileSet(), "gc", open), paths}
})

// snippet is Go source, and where it starts.
type snippet struct {
	file string
	line int
	code string
}

var fence = regexp.MustCompile("(?ms)^ *```go\n(.*?)^ *```")

func snippets(file, page string) (found []snippet) {
	for _, at := range fence.FindAllStringSubmatchIndex(page, -1) {
		found = append(found, snippet{file, 1 + strings.Count(page[:at[2]], "\n"), page[at[2]:at[3]]})
	}
	return found
}

// split sorts a snippet's source by where it belongs in a file. Each piece keeps its place on the page.
func (s snippet) split() (imports, declarations, statements string) {
	var scan scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(s.code))
	scan.Init(file, []byte(s.code), nil, 0)
	into, start, depth := (*string)(nil), token.NoPos, 0
	for {
		at, word, ending := scan.Scan()
		if into == nil {
			into, start = &statements, at
			switch word {
			case token.PACKAGE:
				into = new(string)
			case token.IMPORT:
				into = &imports
			case token.FUNC, token.TYPE, token.VAR, token.CONST:
				into = &declarations
			}
		}
		switch word {
		case token.LPAREN, token.LBRACE, token.LBRACK:
			depth++
		case token.RPAREN, token.RBRACE, token.RBRACK:
			depth--
		}
		if at > start && (word == token.EOF || word == token.SEMICOLON && depth == 0) {
			*into += fmt.Sprintf("/*line %s:%d*/%s%s", s.file, s.line+file.Line(start)-1, s.code[file.Offset(start):file.Offset(at)], ending)
			into = nil
		}
		if word == token.EOF {
			return imports, declarations, statements
		}
	}
}

// assemble makes a file of snippets. A whole program implies no imports.
func assemble(parts []snippet, implied bool) string {
	var head, top, body string
	for _, part := range parts {
		imports, declarations, statements := part.split()
		head, top, body = head+imports, top+declarations, body+"\n{"+statements
	}
	for name, path := range compiled().paths {
		if implied && strings.Contains(top+body, name+".") && !strings.Contains(head, `"`+path+`"`) && !strings.Contains(head, "/"+name+`"`) {
			head += fmt.Sprintf("import %q;", path)
		}
	}
	return "package page;" + head + top + "\nfunc _() (_ error) {" + body + strings.Repeat("\n}", len(parts)) + "\nreturn }"
}

// keepLast lets a name be declared again, by blanking its earlier declarations.
func keepLast(file *ast.File) {
	last := map[string]*ast.Ident{}
	declare := func(receiver string, name *ast.Ident) {
		if earlier := last[receiver+"."+name.Name]; earlier != nil {
			earlier.Name = "_"
		}
		last[receiver+"."+name.Name] = name
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.FuncDecl:
			if node.Recv == nil {
				declare("", node.Name)
			} else {
				declare(types.ExprString(node.Recv.List[0].Type), node.Name)
			}
		case *ast.TypeSpec:
			declare("", node.Name)
		case *ast.ValueSpec:
			for _, name := range node.Names {
				declare("", name)
			}
		}
		return false
	})
}

var unused = regexp.MustCompile(`(declared|imported.*) and not used`)

// typeCheck returns the compiler's complaints about a file, other than of what is not used.
func typeCheck(source string) (faults []error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return []error{err}
	}
	keepLast(file)
	config := types.Config{Importer: compiled(), Error: func(err error) {
		if !unused.MatchString(err.Error()) {
			faults = append(faults, err)
		}
	}}
	_, _ = config.Check("page", files, []*ast.File{file}, nil) // each error has gone to faults
	return faults
}

var (
	program = regexp.MustCompile(`(?m)^package \w+$`)
	// tutorialFile begins a file that the tutorial's own test builds.
	tutorialFile = regexp.MustCompile(`^// (\w+\.go)\n`)
	mention      = regexp.MustCompile("`\\*?([a-z]\\w*)\\.([A-Z]\\w*)(?:\\.([A-Z]\\w*))?")
)

// checkCode returns what is wrong in a page's Go blocks.
func checkCode(name, page string) (faults []error) {
	var parts []snippet
	for _, given := range []string{"common", strings.TrimSuffix(filepath.Base(name), ".md")} {
		if code, err := os.ReadFile("testdata/" + given + ".go"); err == nil {
			parts = append(parts, snippet{"testdata/" + given + ".go", 1, string(code)})
		}
	}
	for _, s := range snippets(name, page) {
		switch {
		case name == "tutorial.md" && tutorialFile.MatchString(s.code), quoted(s.code, compiledElsewhere...):
		case program.MatchString(s.code):
			faults = append(faults, typeCheck(assemble([]snippet{s}, false))...)
		default:
			parts = append(parts, s)
		}
	}
	return append(faults, typeCheck(assemble(parts, true))...)
}

// checkProse returns an error for each name of the library, between backquotes, that does not exist.
func checkProse(name, page string) (faults []error) {
	for _, at := range mention.FindAllStringSubmatchIndex(page, -1) {
		path := compiled().paths[page[at[2]:at[3]]]
		if !strings.HasPrefix(path, module) {
			continue
		}
		object := must(compiled().Import(path)).Scope().Lookup(page[at[4]:at[5]])
		if object != nil && at[6] >= 0 {
			object, _, _ = types.LookupFieldOrMethod(object.Type(), true, nil, page[at[6]:at[7]])
		}
		if object == nil {
			faults = append(faults, fmt.Errorf("%s:%d: undefined: %s", name, 1+strings.Count(page[:at[0]], "\n"), page[at[2]:at[1]]))
		}
	}
	return faults
}

func pages() (names []string) {
	for _, pattern := range []string{"../README.md", "../examples/README.md", "*.md", "*/*.md"} {
		names = append(names, must(filepath.Glob(pattern))...)
	}
	return names
}

func TestSnippetsCompileAndNamesExist(t *testing.T) {
	for _, name := range pages() {
		t.Run(name, func(t *testing.T) {
			for _, fault := range append(checkCode(name, read(name)), checkProse(name, read(name))...) {
				t.Error(fault)
			}
		})
	}
}

func TestAWrongSnippetOrNameIsFoundAtItsLine(t *testing.T) {
	const first = "`ecs.World.Spawn`\n```go\ntype Coin struct{}\ncoin := w.Spawn(ecs.With(Coin{}))\n```\n"
	block := func(code string) string { return "```go\n// line 7\n" + code + "\n```\n" }
	for page, want := range map[string]string{
		block("for i := 0; i < 2; i++ { ecs.Remove[Coin](w, coin) }"): "",
		block("ecs.Erase[Coin](w, coin)"):                             "page.md:8: undefined: ecs.Erase",
		block("w.Despawn(e) // first\nw.Erase(e)"):                    "page.md:9: w.Erase undefined",
		block("w.Despawn(purse)"):                                     "page.md:8: undefined: purse",
		block("w.Despawn(coin, 1)"):                                   "page.md:8: too many arguments",
		block("func Game() { _ = components.Sprite{Picture: 1} }"):    "page.md:8: unknown field Picture",
		block("w.Spawn(...)"):                                         "page.md:8: expected operand",
		block("package main\nvar world ecs.World"):                    "page.md:9: undefined: ecs",
		"Call `ecs.Erase(w)`":                                         "page.md:6: undefined: ecs.Erase",
		"Call `ecs.World.Erase`":                                      "page.md:6: undefined: ecs.World.Erase",
	} {
		faults := append(checkCode("page.md", first+page), checkProse("page.md", first+page)...)
		if (len(faults) == 0) != (want == "") || !strings.Contains(fmt.Sprint(faults), want) {
			t.Errorf("%s\ngave %v, want %q", page, faults, want)
		}
	}
}
