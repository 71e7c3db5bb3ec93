package savedworld_test

import (
	"bytes"
	"go/token"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/dragdrop"
	"github.com/peteca-engine/peteca/systems/inventory"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/quiz"
	"github.com/peteca-engine/peteca/systems/route"
)

const library = "github.com/peteca-engine/peteca"

// fleeting are the saved types that the fair may not hold at any one time.
var fleeting = []any{
	animate.Ended{}, animate.Node{}, character.Jumped{}, character.Landed{}, components.Morph{},
	dragdrop.Picked{}, dragdrop.Dropped{}, dragdrop.Canceled{}, quiz.Answered{}, quiz.Closed{}, physics.Began{}, physics.Ended{}, physics.Broke{},
	inventory.Added{}, inventory.Removed{}, inventory.Selected{}, inventory.Used{}, particles.Emitter{},
	character.Crushed{}, route.Arrived{},
}

func ofLibrary(t reflect.Type) bool {
	return strings.HasPrefix(t.PkgPath(), library) && !strings.HasSuffix(t.PkgPath(), "_test")
}

// about reads a field of a type's About.
func about[V any](t reflect.Type, field string) (value V) {
	if d, ok := reflect.TypeAssert[ecs.Describer](reflect.New(t)); ok {
		value, _ = reflect.TypeAssert[V](reflect.ValueOf(d.Describe()).FieldByName(field))
	}
	return value
}

// savedTypes returns the library's among a world's components and resources.
func savedTypes(w *ecs.World) map[reflect.Type]bool {
	saved := map[reflect.Type]bool{}
	note := func(typ ecs.Type, value reflect.Value) {
		if t := value.Type(); ofLibrary(t) && (w.ClassOf(typ) == ecs.Simulation || about[bool](t, "Saved")) {
			saved[t] = true
		}
	}
	for e := range ecs.NewQuery[struct{}]().Each(w) {
		for typ, value := range w.Components(e) {
			note(typ, value)
		}
	}
	for typ, value := range w.Resources() {
		note(typ, value)
	}
	return saved
}

// untagged lists the private fields that a file would call by their names in the code.
func untagged(t reflect.Type, path string) (fields []string) {
	switch t.Kind() {
	case reflect.Slice, reflect.Array:
		return untagged(t.Elem(), path)
	case reflect.Struct:
		for f := range t.Fields() {
			tag := f.Tag.Get("ecs")
			if tag == "-" || f.Name == "_" {
				continue
			}
			if tag == "" && !f.IsExported() {
				fields = append(fields, path+"."+f.Name)
			}
			fields = append(fields, untagged(f.Type, path+"."+f.Name)...)
		}
	}
	return fields
}

func TestNoPrivateNameIsPartOfTheFileFormat(t *testing.T) {
	g := gametest.Start(t, fair)
	visit(g)
	types := savedTypes(g.World())
	if len(types) < 45 {
		t.Fatalf("the fair has only %d saved types", len(types))
	}
	for _, value := range fleeting {
		types[reflect.TypeOf(value)] = true
	}
	for typ := range types {
		ofState := strings.HasPrefix(typ.String(), "peteca.state[") || strings.HasPrefix(typ.String(), "peteca.delayed[")
		if !token.IsExported(typ.Name()) && about[string](typ, "Name") == "" && !ofState {
			t.Errorf("%v has no Name in its About", typ)
		}
		for _, field := range untagged(typ, typ.String()) {
			t.Errorf("%s has no ecs tag", field)
		}
	}

	// A file also names what is at its default, or is put there by a hook. A type with no Name has its path.
	var file bytes.Buffer
	if err := g.World().Save(&file); err != nil {
		t.Fatal(err)
	}
	for _, key := range regexp.MustCompile(`"`+library+`[a-z/]*\.[a-z]\w*" ?:`).FindAll(file.Bytes(), -1) {
		t.Errorf("the file has the key %s", key)
	}
}
