package pack

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/disintegration/imaging"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/assets"
)

// readIcon returns a picture as a Windows icon file.
func readIcon(given, packageDir string) ([]byte, error) {
	path := cmp.Or(given, filepath.Join(packageDir, "icon.png"))
	picture, err := assets.Image(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if given == "" && errors.Is(err, fs.ErrNotExist) {
		picture, err = render.Paint(64, 64, 4, paintShuttlecock), nil
	}
	if err != nil {
		return nil, fmt.Errorf("the icon: %w", err)
	}
	return iconFile(picture.Pixels())
}

func paintShuttlecock(c *render.Canvas) {
	c.FillSVG("M32 48C2 34 2 18 8 8l14 10L32 1l10 17L56 8c6 10 6 26-24 40z", render.Hex(0xFFC247))
	c.Ellipse(32, 53, 15, 10, render.Hex(0xD99A5B))
}

// iconFile holds a PNG of each size that Windows shows. A picture that is not square is centred.
func iconFile(picture image.Image) ([]byte, error) {
	sides := []int{16, 24, 32, 48, 64, 256}
	const directory, entry = 6, 16
	file, images := []byte{0, 0, 1, 0, byte(len(sides)), 0}, new(bytes.Buffer)
	size, filter := picture.Bounds().Size(), imaging.Lanczos
	for _, side := range sides {
		longer := max(size.X, size.Y)
		if side >= longer {
			filter = imaging.NearestNeighbor // pixel art stays sharp
		}
		fitted := imaging.Resize(picture, max(size.X*side/longer, 1), max(size.Y*side/longer, 1), filter)
		at := images.Len()
		if err := png.Encode(images, withAlpha{imaging.PasteCenter(image.NewNRGBA(image.Rect(0, 0, side, side)), fitted)}); err != nil {
			return nil, err
		}
		file = append(file, byte(side), byte(side), 0, 0, 1, 0, 32, 0) // 256 is written as 0
		file = binary.LittleEndian.AppendUint32(file, uint32(images.Len()-at))
		file = binary.LittleEndian.AppendUint32(file, uint32(directory+entry*len(sides)+at))
	}
	return append(file, images.Bytes()...), nil
}

// withAlpha is encoded in 32 bits, the one depth that an icon's PNG may have.
type withAlpha struct{ *image.NRGBA }

func (withAlpha) Opaque() bool { return false }

// resources returns an object file that holds the icon. By this name GLFW gives it to the window too.
func (j job) resources(t target) (string, error) {
	err := errors.Join(os.WriteFile(filepath.Join(j.scratch, "icon.ico"), j.icon, 0o600),
		os.WriteFile(filepath.Join(j.scratch, "icon.rc"), []byte("GLFW_ICON ICON \"icon.ico\"\n"), 0o600))
	if err != nil {
		return "", err
	}
	command := exec.Command(t.tools+"windres", "icon.rc", "icon.o")
	command.Dir = j.scratch
	_, err = output(command)
	return filepath.Join(j.scratch, "icon.o"), err
}
