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

// textures holds one for each way in which an image is used, as a render.Image has one sampler.
type textures struct {
	budget assetfile.Images
	all    []*texture
	byKey  map[textureKey]*texture
}

// A textureKey is the same for two entries of images that name one file or one buffer view.
type textureKey struct {
	uri     string
	view    integer
	sampler render.Sampler
	opaque  bool
}

// A texture is an image that is yet to be decoded.
type texture struct {
	textureKey
	index int // in images
	data  []byte
	uses  []**render.Image
}

// wantTexture has decodeImages fill in a material's texture, unless that is absent or its
// image is only in an unknown extension.
func (r *reader) wantTexture(into **render.Image, info *textureInfoJSON, opaque bool) error {
	if info == nil {
		return nil
	}
	index, err := indexIn(r.doc.Textures, "textures", info.Index)
	if err != nil {
		return err
	}
	given := r.doc.Textures[index]
	sampler, err := r.sampler(given.Sampler)
	if err != nil {
		return in("textures", index, err)
	}
	source, err := optionalIn(r.doc.Images, "images", cmp.Or(given.Source, given.Extensions.WebP.Source))
	if source == None {
		return in("textures", index, err)
	}
	return r.admitImage(into, source, sampler, opaque)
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

// admitImage checks an image's header, and notes where the image is wanted.
func (r *reader) admitImage(into **render.Image, index int, sampler render.Sampler, opaque bool) (err error) {
	given := r.doc.Images[index]
	key := textureKey{given.URI, *cmp.Or(given.BufferView, new(integer(None))), sampler, opaque}
	if t := r.textures.byKey[key]; t != nil {
		t.uses = append(t.uses, into)
		return nil
	}
	t := &texture{textureKey: key, index: index, uses: []**render.Image{into}}
	switch {
	case given.BufferView != nil:
		t.data, _, err = r.view(given.BufferView)
	case given.URI != "":
		t.data, err = r.fetch(given.URI)
	default:
		err = errors.New("it has neither a uri nor a bufferView")
	}
	if err != nil {
		return in("images", index, err)
	}
	r.textures.all, r.textures.byKey[key] = append(r.textures.all, t), t
	return t.place(r.textures.budget.Admit(t.data))
}

// decodeImages comes last, when the whole file is known to be sound and within the limits.
func (r *reader) decodeImages() error {
	for _, t := range r.textures.all {
		decoded, err := new(assetfile.Images).Decode(t.data)
		if err != nil {
			return t.place(err)
		}
		if t.opaque {
			decoded = withoutAlpha(decoded)
		}
		made := render.NewImage(decoded)
		made.Sampler = t.sampler
		for _, use := range t.uses {
			*use = made
		}
	}
	return nil
}

func (t *texture) place(err error) error {
	if err != nil && t.view == None && !isEmbedded(t.uri) {
		err = fmt.Errorf("%s: %w", t.uri, err)
	}
	return in("images", t.index, err)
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
