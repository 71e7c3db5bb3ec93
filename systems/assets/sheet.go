package assets

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/assetfile"
	"github.com/peteca-engine/peteca/render"
)

// SpriteSheet is the named frames of a packed image. A sheet that is a plain grid
// needs none: load it with [Image], and give its Sprite Columns and Rows.
type SpriteSheet struct {
	// Frames are upright, and have the margins back that the packer trimmed.
	Frames map[string]*render.Image
	// Clips are Aseprite's tags. See [Clip].
	Clips map[string]SheetClip
	// Slices are Aseprite's nine-slices. Each has a frame of its name.
	Slices map[string]render.Slices
}

// Frame returns the handle of one frame of the sheet that is loaded from a file.
func Frame(sheet, frame string) ecs.Asset[render.Image] {
	return ecs.NamedAsset[render.Image](sheet + "#" + frame)
}

// Install implements [Installer].
func (s *SpriteSheet) Install(w *ecs.World, name string) {
	for _, frame := range slices.Sorted(maps.Keys(s.Frames)) {
		ecs.AddAsset(w, name+"#"+frame, s.Frames[frame])
	}
	for _, tag := range slices.Sorted(maps.Keys(s.Clips)) {
		clip := s.Clips[tag]
		ecs.AddAsset(w, name+"#"+tag, clip.book(name))
	}
}

// Release lets renderers free their copies of the frames.
func (s *SpriteSheet) Release() {
	for _, image := range s.Frames {
		image.Release()
	}
}

// Sheet is the [Reader] of a sprite sheet's description: the XML of Kenney and
// Starling, or the JSON of TexturePacker and Aseprite. See [Frame] and [Clip].
// Aseprite's frames have hard pixels.
func Sheet(fsys fs.FS, name string) (*SpriteSheet, error) {
	return parse(fsys, name, func(data []byte) (*SpriteSheet, error) {
		describe := describeJSON
		if data = assetfile.Text(data); bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")) {
			describe = describeXML
		}
		meta, frames, err := describe(data)
		if err != nil {
			return nil, err
		}
		if len(frames) == 0 {
			return nil, errors.New("the sprite sheet has no frames")
		}
		packed, err := sheetImage(fsys, name, meta.Image)
		if err != nil {
			return nil, err
		}
		return meta.sheet(packed, frames)
	})
}

// PixelSheet is [Sheet] for frames whose pixels stay hard when they are scaled, whatever packed them.
func PixelSheet(fsys fs.FS, name string) (*SpriteSheet, error) {
	sheet, err := Sheet(fsys, name)
	if err == nil {
		sheet.harden()
	}
	return sheet, err
}

func (s *SpriteSheet) harden() {
	for _, frame := range s.Frames {
		frame.Sampler.Nearest = true
	}
}

func (m *sheetMeta) sheet(packed image.Image, frames []packedFrame) (*SpriteSheet, error) {
	sheet, pixels, err := cut(packed, frames)
	if err != nil {
		return nil, err
	}
	sheet.Clips, err = m.clips(frames)
	if err := cmp.Or(err, m.addSlices(sheet, frames, assetfile.MaxPixels-pixels)); err != nil {
		return nil, err
	}
	if m.isPixelArt() {
		sheet.harden()
	}
	return sheet, nil
}

// sheetImage falls back on the PNG named like the description, as many of Kenney's name a
// "sheet.png" that is not in the pack.
func sheetImage(fsys fs.FS, name, reference string) (image.Image, error) {
	name = strings.ReplaceAll(name, `\`, "/")
	twin := strings.TrimSuffix(path.Base(name), path.Ext(name)) + ".png"
	file, err := assetfile.Resolve(name, cmp.Or(reference, twin))
	if err != nil {
		return nil, err
	}
	var images assetfile.Images
	packed, err := images.Read(fsys, file)
	if errors.Is(err, fs.ErrNotExist) {
		if packed, err := images.Read(fsys, path.Join(path.Dir(name), twin)); err == nil {
			return packed, nil
		}
	}
	return packed, err
}

type box struct{ X, Y, W, H int32 }

// packedFrame has the fields of TexturePacker's JSON. Frame's size is the upright one.
type packedFrame struct {
	Filename                     string
	Frame                        box
	Rotated                      bool // a quarter turn clockwise
	SpriteSourceSize, SourceSize box
	Duration                     float32 // in milliseconds
}

func describeJSON(data []byte) (sheetMeta, []packedFrame, error) {
	var file struct {
		Frames json.RawMessage
		Meta   sheetMeta
	}
	if err := assetfile.Unmarshal(data, &file); err != nil || file.Frames == nil {
		return file.Meta, nil, err
	}
	if file.Frames[0] == '[' {
		var listed struct{ Frames []packedFrame }
		err := assetfile.Unmarshal(data, &listed)
		return file.Meta, listed.Frames, err
	}
	var keyed struct{ Frames map[string]packedFrame }
	err := assetfile.Unmarshal(data, &keyed)
	var frames []packedFrame
	for _, name := range keysInOrder(file.Frames) { // by which tags count them
		frame := keyed.Frames[name]
		frame.Filename = name
		frames = append(frames, frame)
	}
	return file.Meta, frames, err
}

// keysInOrder returns the keys of a JSON object as they are written.
func keysInOrder(object json.RawMessage) (keys []string) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		token, _ := decoder.Token()
		key, _ := token.(string)
		keys, err = append(keys, key), decoder.Decode(new(json.RawMessage))
	}
	return keys
}

func describeXML(data []byte) (sheetMeta, []packedFrame, error) {
	var file struct {
		Image  string `xml:"imagePath,attr"`
		Frames []struct {
			Name        string `xml:"name,attr"`
			X           int32  `xml:"x,attr"`
			Y           int32  `xml:"y,attr"`
			Width       int32  `xml:"width,attr"`
			Height      int32  `xml:"height,attr"`
			FrameX      int32  `xml:"frameX,attr"`
			FrameY      int32  `xml:"frameY,attr"`
			FrameWidth  int32  `xml:"frameWidth,attr"`
			FrameHeight int32  `xml:"frameHeight,attr"`
			Rotated     bool   `xml:"rotated,attr"`
		} `xml:"SubTexture"`
	}
	err := assetfile.NewXMLDecoder(data).Decode(&file)
	var frames []packedFrame
	for _, f := range file.Frames {
		if f.Rotated {
			f.Width, f.Height = f.Height, f.Width
		}
		frames = append(frames, packedFrame{
			f.Name, box{f.X, f.Y, f.Width, f.Height}, f.Rotated,
			box{X: -f.FrameX, Y: -f.FrameY}, box{W: f.FrameWidth, H: f.FrameHeight}, 0,
		})
	}
	return sheetMeta{Image: file.Image}, frames, err
}

// area returns where the frame lies in the packed image.
func (f packedFrame) area() image.Rectangle {
	corner, size := image.Pt(int(f.Frame.X), int(f.Frame.Y)), image.Pt(int(f.Frame.W), int(f.Frame.H))
	if f.Rotated {
		size.X, size.Y = size.Y, size.X
	}
	return image.Rectangle{corner, corner.Add(size)}
}

func (f packedFrame) size() image.Point {
	return image.Pt(int(max(f.SourceSize.W, f.Frame.W)), int(max(f.SourceSize.H, f.Frame.H)))
}

func cut(packed image.Image, frames []packedFrame) (sheet *SpriteSheet, pixels int, err error) {
	for _, f := range frames {
		if f.area().Empty() || !f.area().In(packed.Bounds()) {
			return nil, 0, fmt.Errorf("frame %q, at %v, is not inside the image of %v", f.Filename, f.area(), packed.Bounds().Size())
		}
		size := f.size()
		if pixels += size.X * size.Y; max(size.X, size.Y) > assetfile.MaxImageSide || pixels > assetfile.MaxPixels {
			return nil, 0, fmt.Errorf("frame %q is over the limit of %d pixels a side, or of %d megapixels in all", f.Filename, assetfile.MaxImageSide, assetfile.MaxPixels>>20)
		}
	}
	sheet = &SpriteSheet{Frames: map[string]*render.Image{}, Slices: map[string]render.Slices{}}
	for i, f := range slices.Backward(frames) {
		whole, from := image.NewRGBA(image.Rectangle{Max: f.size()}), f.area()
		to := image.Pt(int(f.SpriteSourceSize.X), int(f.SpriteSourceSize.Y))
		if f.Rotated {
			for y := range from.Dx() {
				for x := range from.Dy() {
					whole.Set(to.X+x, to.Y+y, packed.At(from.Max.X-1-y, from.Min.Y+x))
				}
			}
		} else {
			draw.Draw(whole, from.Sub(from.Min).Add(to), packed, from.Min, draw.Src)
		}
		if sheet.Frames[f.Filename] != nil { // the last has the name, and a clip needs the others too
			frames[i].Filename = fmt.Sprint(f.Filename, "#", i)
		}
		sheet.Frames[frames[i].Filename] = render.NewImage(whole)
	}
	return sheet, pixels, nil
}
