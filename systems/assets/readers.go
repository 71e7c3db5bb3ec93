package assets

import (
	"fmt"
	"io/fs"

	"github.com/peteca-engine/peteca/internal/assetfile"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/soundfile"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
)

// Image is the [Reader] of PNG, JPEG and WebP files.
func Image(fsys fs.FS, name string) (*render.Image, error) {
	return parse(fsys, name, func(data []byte) (*render.Image, error) {
		decoded, err := new(assetfile.Images).Decode(data)
		if err != nil {
			return nil, err
		}
		return render.NewImage(decoded), nil
	})
}

// PixelArt is [Image] for pictures whose pixels stay hard when they are scaled.
func PixelArt(fsys fs.FS, name string) (*render.Image, error) {
	image, err := Image(fsys, name)
	if err == nil {
		image.Sampler.Nearest = true
	}
	return image, err
}

// Font is the [Reader] of TTF and OTF files.
func Font(fsys fs.FS, name string) (*text.Font, error) { return parse(fsys, name, text.ParseFont) }

// Sound is the [Reader] of WAV and MP3 files.
func Sound(fsys fs.FS, name string) (*audio.Sound, error) { return parse(fsys, name, soundfile.Decode) }

func parse[T any](fsys fs.FS, name string, decode func([]byte) (*T, error)) (*T, error) {
	data, err := assetfile.Read(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("assets: %w", err)
	}
	value, err := decode(data)
	if err != nil {
		return nil, named(name, err)
	}
	return value, nil
}
