package starter

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFolderNamesBecomeModules(t *testing.T) {
	for folder, want := range map[string]string{
		"Meu Jogo de Ação!": "meu-jogo-de-acao", "2048": "2048", "..x__y": "x-y", "猫": "game", "math": "math-game",
	} {
		if got := validName(folder); got != want {
			t.Errorf("%q became %q, want %q", folder, got, want)
		}
	}
}

func TestARefusalNamesItsCauseAndWritesNothing(t *testing.T) {
	dir := t.TempDir()
	mine := filepath.Join(dir, "main.go")
	if err := os.WriteFile(mine, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	for cause, p := range map[string]Project{
		"main.go exists":      {Template: "2d"},
		`no template "4d"`:    {Template: "4d"},
		`"a b" cannot be`:     {Template: "2d", Module: "a b"},
		"not a clone of Pete": {Template: "2d", Checkout: "."},
	} {
		p.Dir = dir
		if err := p.Write(); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	entries, _ := os.ReadDir(dir)
	if kept, _ := os.ReadFile(mine); len(entries) != 1 || string(kept) != "mine" {
		t.Errorf("the folder now has %v, and main.go %q", entries, kept)
	}
}

func TestOtherFilesAreKeptButOtherGoIsRefused(t *testing.T) {
	for name, refused := range map[string]bool{"README.md": false, "library.go": true} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
		if err := (Project{Dir: dir, Template: "2d"}).Write(); (err != nil) != refused || refused && !strings.Contains(err.Error(), name) {
			t.Errorf("beside %s: %v", name, err)
		}
	}
}

func TestATemplatesFoldersAndPicturesAreWrittenAsTheyAre(t *testing.T) {
	dir := t.TempDir()
	if err := (Project{Dir: dir, Template: "2d"}).Write(); err != nil {
		t.Fatal(err)
	}
	want, _ := templates.ReadFile("2d/art/hero.png")
	if got, err := os.ReadFile(filepath.Join(dir, "art", "hero.png")); err != nil || string(got) != string(want) {
		t.Errorf("the picture has %d bytes, want %d: %v", len(got), len(want), err)
	}
}

func TestEachFolderNamesAGameOfItsOwn(t *testing.T) {
	for folder, want := range map[string]string{"Ação": "acao", "Игра": "Игра", "Мир 2": "Мир 2", "+++": "+++"} {
		files, err := Project{Dir: folder, Template: "2d", Version: "v0.1.0", Sum: "h1:x"}.files()
		if err != nil || !strings.Contains(files["game.go"], fmt.Sprintf("%q, %q", want, folder)) || files["go.sum"] != Library+" v0.1.0 h1:x\n" {
			t.Errorf("%s: %v, with the sums %q and the name %q", folder, err, files["go.sum"], gameName(folder))
		}
	}
}
