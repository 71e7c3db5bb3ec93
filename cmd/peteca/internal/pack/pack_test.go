package pack

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestWithNoMinGWItSaysHowToGetIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if all := targets("windows"); len(all) != 2 || !strings.Contains(all[0].missing, "pacman -S") || all[1].missing != "" {
		t.Errorf("on Windows the targets are %+v", all)
	}
	all := targets("linux")
	if last := all[len(all)-1]; len(all) != 3 || last.os != "windows" || !strings.Contains(last.missing, "apt install gcc-mingw-w64-x86-64") {
		t.Errorf("the targets are %+v", all)
	}
}

func TestAWideIconIsCentredAtEachSize(t *testing.T) {
	dir, wide := t.TempDir(), image.NewGray(image.Rect(0, 0, 40, 20))
	var file bytes.Buffer
	if err := png.Encode(&file, wide); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "icon.png"), file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	icon, err := readIcon("", dir)
	if err != nil || icon[4] != 6 {
		t.Fatal("the icon does not have six sizes: ", err)
	}
	for entry := range 6 {
		about := icon[6+16*entry:]
		picture, err := png.Decode(bytes.NewReader(icon[binary.LittleEndian.Uint32(about[12:]):][:binary.LittleEndian.Uint32(about[8:])]))
		if err != nil {
			t.Fatal(err)
		}
		side := picture.Bounds().Dx()
		_, _, _, top := picture.At(side/2, 0).RGBA()
		_, _, _, middle := picture.At(0, side/2).RGBA()
		if byte(side) != about[0] || top != 0 || middle != 0xFFFF {
			t.Errorf("at %d pixels, listed as %d, the top's alpha is %d and the side's %d", side, about[0], top, middle)
		}
	}
}

func TestAnIconThatIsMissingOrNoPictureIsNamed(t *testing.T) {
	dir := t.TempDir()
	if _, err := readIcon("", dir); err != nil {
		t.Errorf("with no icon: %v", err)
	}
	if _, err := readIcon(filepath.Join(dir, "lost.png"), dir); err == nil || !strings.Contains(err.Error(), "lost.png") {
		t.Errorf("with a missing one: %v", err)
	}
	if err := os.WriteFile(filepath.Join(dir, "icon.png"), []byte("text"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := readIcon("", dir); err == nil || !strings.Contains(err.Error(), "icon.png") {
		t.Errorf("with text: %v", err)
	}
}

func TestTheLicencesOfVendoredModulesAndOfPetecaItselfAreThere(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":                             "module " + petecaModule + "\ngo 1.21\nrequire example.com/dice v1.0.0\n",
		"LICENSE":                            "of the library",
		"main.go":                            "package main\nimport (_ \"example.com/dice/six\"; _ \"example.com/dice/ten\"; _ \"errors\")\nfunc main() {}",
		"vendor/modules.txt":                 "# example.com/dice v1.0.0\n## explicit\nexample.com/dice/six\nexample.com/dice/ten\n",
		"vendor/example.com/dice/LICENSE":    "of the dice",
		"vendor/example.com/dice/six/six.go": "package six",
		"vendor/example.com/dice/ten/ten.go": "package ten",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700), os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(dir)
	t.Setenv("GOFLAGS", "-mod=vendor")
	text, err := licencesOf(targets(runtime.GOOS)[0], ".")
	for _, want := range []string{"==== Go/LICENSE", "/peteca/LICENSE\n\nof the library", "==== example.com/dice/LICENSE\n\nof the dice"} {
		if err != nil || strings.Count(string(text), want) != 1 {
			t.Errorf("%q is not there once: %v\n%s", want, err, text)
		}
	}
}
