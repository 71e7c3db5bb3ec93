package tiled

import (
	"cmp"
	"image"
	"strings"

	"github.com/peteca-engine/peteca/internal/assetfile"
	"github.com/peteca-engine/peteca/render"
)

type imageKey struct {
	path        string
	transparent render.Color
}

// image returns the image that the file from refers to or holds, or nil if it
// has none. JSON gives the transparent colour apart from the entry.
func (r *reader) image(from string, e imageEntry, transparent string) (_ *render.Image, err error) {
	var key imageKey
	if key.transparent, err = parseColor(cmp.Or(e.Trans, transparent), render.Color{}); err != nil {
		return nil, within(err, "the transparent colour")
	}
	var decoded image.Image
	switch header, payload, _ := strings.Cut(e.Source, ";base64,"); {
	case strings.HasPrefix(header, "data:"):
		decoded, err = r.embeddedImage([]byte(payload))
	case e.Source != "":
		if key.path, err = assetfile.Resolve(from, e.Source); err != nil {
			return nil, within(err, "the image")
		}
		if known := r.images[key]; known != nil {
			return known, nil
		}
		decoded, err = r.pixels.Read(r.files, key.path)
	case e.Data != nil:
		decoded, err = r.embeddedImage(e.Data.Text)
	default:
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	m := render.NewImage(decoded)
	if key.transparent.A != 0 {
		knockOut(m.Pixels(), key.transparent)
	}
	r.images[key], r.m.Images = m, append(r.m.Images, m)
	return m, nil
}

func (r *reader) embeddedImage(text []byte) (image.Image, error) {
	data, err := decodeBase64(text)
	if err != nil {
		return nil, within(err, "the embedded image")
	}
	decoded, err := r.pixels.Decode(data)
	return decoded, within(err, "the embedded image")
}

// knockOut makes the pixels of one colour transparent.
func knockOut(m *image.RGBA, key render.Color) {
	for i := 0; i < len(m.Pix); i += 4 {
		if pixel := (*[4]uint8)(m.Pix[i:]); *pixel == [4]uint8{key.R, key.G, key.B, 255} {
			*pixel = [4]uint8{}
		}
	}
}
