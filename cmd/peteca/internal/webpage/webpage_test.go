package webpage

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/catalog"
)

// Package browsertest builds and opens real pages.

func TestTextIsDenseAndSafeInAScript(t *testing.T) {
	var data []byte
	for i := range 1 << 16 {
		data = append(data, byte(i), byte(i>>8))
	}
	text := toText(data)
	if strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf }) || strings.ContainsAny(text, unsafeInScript) || len(text) > len(data)*7/6+6 {
		t.Errorf("%d bytes became %d, or hold an unsafe character", len(data), len(text))
	}
}

func TestDataSegmentsAreJoined(t *testing.T) {
	header, after := []byte("\x00asm\x01\x00\x00\x00"), []byte{0, 2, 1, 'x'}
	two := []byte{dataSection, 14, 2, 0, opI32, 4, opEnd, 1, 'c', 0, opI32, 1, opEnd, 2, 'a', 'b'}
	one := []byte{dataSection, 11, 1, 0, opI32, 0, opEnd, 5, 0, 'a', 'b', 0, 'c'}
	if got := mergeData(slices.Concat(header, two, after)); !bytes.Equal(got, slices.Concat(header, one, after)) {
		t.Errorf("got % x", got)
	}
}

func TestWhatIsNotAGameIsRefusedAndTheOldPageKept(t *testing.T) {
	dir := t.TempDir()
	page := filepath.Join(dir, "index.html")
	if err := os.WriteFile(page, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	for pkg, want := range map[string]string{".": "not one main package", "../../../...": "not one main package", "./nowhere": "nowhere", "-x": "not a package"} {
		if _, err := Build(Game{Package: pkg}, dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", pkg, err, want)
		}
	}
	if kept, _ := os.ReadFile(page); string(kept) != "old" {
		t.Error("the old page is gone")
	}
}

func TestATitleStaysText(t *testing.T) {
	const hostile = `"></title><script>alert(1)</script>`
	file, err := writePage(t.TempDir(), "game.html", gamePage{Game: Game{Title: hostile, Language: hostile}})
	if err != nil {
		t.Fatal(err)
	}
	if page, _ := os.ReadFile(file); bytes.Contains(page, []byte("<script>alert")) || !bytes.Contains(page, []byte("&lt;script&gt;alert")) {
		t.Error("the title is not escaped")
	}
}

func TestTheGalleryLinksToEachGame(t *testing.T) {
	file, err := Gallery(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	page, _ := os.ReadFile(file)
	for _, game := range catalog.Games() {
		if !bytes.Contains(page, []byte(`href="`+game.Name+`/index.html" lang="pt-`)) {
			t.Errorf("there is no link to %s", game.Name)
		}
	}
}
