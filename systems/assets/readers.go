package assets

import (
	"bytes"
	"fmt"
	"image"
	"io/fs"

	"github.com/disintegration/imaging"

	"github.com/peteca-engine/peteca/internal/assetfile"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/soundfile"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
)

// Image is the [Reader] of PNG, JPEG and WebP files. A JPEG is turned as its Exif orientation says.
func Image(fsys fs.FS, name string) (*render.Image, error) {
	return parse(fsys, name, func(data []byte) (*render.Image, error) {
		decoded, err := decodeUpright(data)
		if err != nil {
			return nil, err
		}
		return render.NewImage(decoded), nil
	})
}

// decodeUpright is for images that stand alone. A model, map or sheet refers to
// the pixels as they are stored.
func decodeUpright(data []byte) (image.Image, error) {
	var images assetfile.Images
	if bytes.HasPrefix(data, []byte{0xFF, 0xD8}) && images.Admit(data) == nil {
		if photo, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true)); err == nil {
			return photo, nil
		}
	}
	return images.Decode(data)
}

// PixelArt is [Image] for pictures whose pixels stay hard when they are scaled.
func PixelArt(fsys fs.FS, name string) (*render.Image, error) {
	picture, err := Image(fsys, name)
	if err == nil {
		picture.Sampler.Nearest = true
	}
	return picture, err
}

// Font is the [Reader] of TTF and OTF files.
func Font(fsys fs.FS, name string) (*text.Font, error) { return parse(fsys, name, text.ParseFont) }

// Sound is the [Reader] of Ogg Vorbis, WAV and MP3 files.
func Sound(fsys fs.FS, name string) (*audio.Sound, error) { return parse(fsys, name, soundfile.Decode) }

func parse[T any](fsys fs.FS, name string, decode func([]byte) (*T, error)) (*T, error) {
	data, err := assetfile.Read(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("assets: %w", err)
	}
	value, err := decode(data)
	if err != nil {
		return nil, named(name, assetfile.Explain(name, data, err))
	}
	return value, nil
}
