package peteca_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/peteca-engine/peteca"

func within(pkg string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return pkg == tree || strings.HasPrefix(pkg, tree+"/") })
}

// layer ranks a package: it may import only those of its own rank or lower.
func layer(pkg string) int {
	switch {
	case within(pkg, "cmd", "examples", "bench", "scripts", "tools", "docs") || strings.Contains(pkg, "/testdata/"):
		return 4
	case within(pkg, "games", "platform/launch"):
		return 3
	case within(pkg, "systems"):
		return 2
	case pkg == "." || within(pkg, "components"):
		return 1
	}
	return 0
}

func isBackEnd(pkg string) bool {
	return within(pkg, "render/opengl", "render/soft", "platform/desktop", "platform/web", "platform/headless",
		"platform/launch", "systems/physics/chipmunk", "systems/physics/solver")
}

// isLeaf reports whether a package must import nothing of the module. Any package may import one.
func isLeaf(pkg string) bool { return within(pkg, "internal") }

// brokenRule says why one package must not import another, or is empty.
func brokenRule(from, to string) string {
	game := ""
	if parts := strings.Split(from, "/"); len(parts) > 1 && parts[0] == "games" && parts[1] != "gametest" {
		game = "games/" + parts[1]
	}
	switch {
	case to == "C":
		if !within(from, "platform/desktop", "render/opengl", "systems/physics/chipmunk", "bench/bullet") {
			return "only three packages and a baseline touch C"
		}
	case isLeaf(from):
		return "a package in internal imports nothing of the module: move it under its owner"
	case layer(to) > layer(from):
		return "imports point one way"
	case within(from, "vec") && !isLeaf(to):
		return "vec imports only leaves"
	case within(from, "ecs") && !isLeaf(to) && !within(to, "ecs", "vec"):
		return "ecs imports only leaves"
	case within(from, "render") && !isLeaf(to) && !within(to, "render", "vec"):
		return "render knows nothing of the ECS or of a platform"
	case within(to, "render/post", "systems/effect") && layer(from) < 4 && game == "" && !within(from, "systems/effect", "render/rendertest"):
		return "a game that uses no effect links none"
	case within(from, "platform/launch", "games/gametest") && within(to, "systems"):
		return "what runs a game imports no system"
	case game != "" && !within(to, game) && (isBackEnd(to) || within(to, "games") || strings.Contains(to, "internal")):
		return "a game uses the public API alone, with no back end and no other game"
	}
	return ""
}

func TestImportsPointOneWay(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			to, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
			if ours {
				to = path.Clean("." + to)
			} else if to != "C" {
				continue
			}
			checked++
			if rule := brokenRule(path.Dir(filepath.ToSlash(name)), to); rule != "" {
				t.Errorf("%s imports %s, but %s", name, to, rule)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}

func TestTheImportRulesRefuse(t *testing.T) {
	for _, pair := range [][2]string{
		{"ecs", "render"}, {"render/text", "ecs"}, {".", "systems/ui"}, {"systems/ui", "C"},
		{"games/cell", "render/soft"}, {"games/cell", "games/pizza"}, {"games/cell", "internal/portable"},
		{"internal/portable", "ecs"}, {"internal/assetfile", "internal/portable"}, {"vec", "render"},
		{"render/internal/atlas", "ecs"}, {"systems/ui/internal/flex", "games/gametest"},
		{"systems/draw", "render/post"}, {"platform/launch", "systems/physics"}, {"games/gametest", "systems/physics/solver"},
	} {
		if brokenRule(pair[0], pair[1]) == "" {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}
