package pack

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestWithNoMinGWItSaysHowToGetIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows builds for itself")
	}
	t.Setenv("PATH", t.TempDir())
	all := targets()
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
