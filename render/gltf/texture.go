package gltf

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/peteca-engine/peteca/internal/assetfile"
	"github.com/peteca-engine/peteca/render"
)

// The numbers of a sampler, which are OpenGL's.
const (
	filterNearest = 9728
	filterLinear  = 9729
	wrapClamp     = 33071
	wrapMirror    = 33648
)

// textures holds a render.Image for each way in which an image is used, as each has one sampler.
type textures struct {
	decoder assetfile.Images
	made    map[textureKey]*render.Image
}

type textureKey struct {
	image   imageKey
	sampler render.Sampler
	opaque  bool
}

// An imageKey is the same for two entries of images that name one file or one buffer view.
type imageKey struct {
	uri  string
	view integer
}

// texture returns nil for one that is absent, or whose image is only in an unknown extension.
func (r *reader) texture(info *textureInfoJSON, opaque bool) (*render.Image, error) {
	if info == nil {
		return nil, nil
	}
	index, err := indexIn(r.doc.Textures, "textures", info.Index)
	if err != nil {
		return nil, err
	}
	given := r.doc.Textures[index]
	sampler, err := r.sampler(given.Sampler)
	if err != nil {
		return nil, in("textures", index, err)
	}
	source, err := optionalIn(r.doc.Images, "images", cmp.Or(given.Source, given.Extensions.WebP.Source))
	if source == None {
		return nil, in("textures", index, err)
	}
	made, err := r.image(r.doc.Images[source], sampler, opaque)
	return made, in("images", source, err)
}

func (r *reader) sampler(reference *integer) (render.Sampler, error) {
	var given samplerJSON
	index, err := optionalIn(r.doc.Samplers, "samplers", reference)
	if index != None {
		given = r.doc.Samplers[index]
	}
	return render.Sampler{
		Nearest: given.MagFilter == filterNearest,
		Mipmaps: given.MinFilter != filterNearest && given.MinFilter != filterLinear,
		WrapU:   wrapOf(given.WrapS), WrapV: wrapOf(given.WrapT),
	}, err
}

func wrapOf(mode integer) render.Wrap {
	switch mode {
	case wrapClamp:
		return render.WrapClamp
	case wrapMirror:
		return render.WrapMirror
	}
	return render.WrapRepeat
}

func (r *reader) image(given imageJSON, sampler render.Sampler, opaque bool) (*render.Image, error) {
	key := textureKey{imageKey{given.URI, *cmp.Or(given.BufferView, new(integer(None)))}, sampler, opaque}
	if made := r.textures.made[key]; made != nil {
		return made, nil
	}
	decoded, err := r.decodeImage(given)
	if err != nil {
		return nil, err
	}
	if opaque {
		decoded = withoutAlpha(decoded)
	}
	made := render.NewImage(decoded)
	made.Sampler, r.textures.made[key] = sampler, made
	return made, nil
}

func (r *reader) decodeImage(given imageJSON) (decoded image.Image, err error) {
	var data []byte
	switch {
	case given.BufferView != nil:
		data, _, err = r.view(given.BufferView)
	case given.URI != "":
		data, err = r.fetch(given.URI)
	default:
		err = errors.New("it has neither a uri nor a bufferView")
	}
	if err != nil {
		return nil, err
	}
	if decoded, err = r.textures.decoder.Decode(data); err != nil && given.BufferView == nil && !isEmbedded(given.URI) {
		return nil, fmt.Errorf("%s: %w", given.URI, err)
	}
	return decoded, err
}

// withoutAlpha keeps the colours of transparent pixels, which an opaque material
// shows and premultiplying would lose. It may change the image.
func withoutAlpha(decoded image.Image) image.Image {
	switch m := decoded.(type) {
	case *image.NRGBA:
		for i := 3; i < len(m.Pix); i += 4 {
			m.Pix[i] = 0xFF
		}
	case *image.NRGBA64:
		for i := 6; i < len(m.Pix); i += 8 {
			m.Pix[i], m.Pix[i+1] = 0xFF, 0xFF
		}
	case *image.NYCbCrA:
		return &m.YCbCr
	case *image.Paletted:
		for i, entry := range m.Palette {
			if c, ok := entry.(color.NRGBA); ok {
				m.Palette[i] = color.NRGBA{c.R, c.G, c.B, 0xFF}
			}
		}
	}
	return decoded
}
