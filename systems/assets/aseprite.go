package assets

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// SheetClip is an animation in a [SpriteSheet].
type SheetClip struct {
	// Frames are in the order of playing, with the tag's direction and repeats written out.
	Frames []SheetFrame
	// Once is set for a tag that repeats a fixed number of times.
	Once bool
}

// SheetFrame is the name of a frame, and how long it shows.
type SheetFrame struct {
	Name    string
	Seconds float32
}

// Clip returns the animation that an Aseprite tag names, in the sheet that is loaded from a file.
// The empty tag is all the frames. It touches no world, so it suits a package-level variable.
func Clip(sheet, tag string) components.SpriteClip {
	return components.SpriteClip{Book: ecs.NamedAsset[components.Flipbook](sheet + "#" + tag)}
}

func (c *SheetClip) book(sheet string) *components.Flipbook {
	book := &components.Flipbook{Once: c.Once}
	for _, f := range c.Frames {
		book.Frames = append(book.Frames, components.FlipbookFrame{Image: Frame(sheet, f.Name), Seconds: f.Seconds})
	}
	return book
}

// sheetMeta is what a JSON description says besides its frames. All but Image is Aseprite's.
type sheetMeta struct {
	Image, App string
	FrameTags  []frameTag
	Slices     []struct {
		Name string
		Keys []struct {
			Frame  int
			Bounds box
			Center *box
		}
	}
}

type frameTag struct {
	Name, Direction, Repeat string
	From, To                int
}

func (m *sheetMeta) isPixelArt() bool {
	app := strings.ToLower(m.App)
	return strings.Contains(app, "aseprite") || strings.Contains(app, "libresprite")
}

// maxClipFrames is the most frames in all the clips of a sheet, with their repeats.
const maxClipFrames = 1 << 22

func (m *sheetMeta) clips(frames []packedFrame) (map[string]SheetClip, error) {
	clips, room := map[string]SheetClip{}, maxClipFrames
	if !slices.ContainsFunc(frames, func(f packedFrame) bool { return f.Duration > 0 }) {
		return clips, nil
	}
	for _, tag := range append([]frameTag{{To: len(frames) - 1}}, m.FrameTags...) {
		// An export of some of the frames keeps the tags of the others.
		from, to := max(tag.From, 0), min(tag.To, len(frames)-1)
		if _, taken := clips[tag.Name]; taken || from > to {
			continue
		}
		clip, err := tag.clip(frames[from:to+1], room)
		if err != nil {
			return nil, fmt.Errorf("tag %q: %w", tag.Name, err)
		}
		clips[tag.Name], room = clip, room-len(clip.Frames)
	}
	return clips, nil
}

// clip plays as Aseprite does: each way of a ping-pong is one repeat, and its ends show once.
func (t *frameTag) clip(frames []packedFrame, room int) (SheetClip, error) {
	if !slices.Contains([]string{"", "forward", "reverse", "pingpong", "pingpong_reverse"}, t.Direction) {
		return SheetClip{}, fmt.Errorf("there is no direction %.20q", t.Direction)
	}
	repeats, _ := strconv.Atoi(t.Repeat) // left out, it loops
	clip, bounces := SheetClip{Once: repeats > 0}, strings.HasPrefix(t.Direction, "pingpong") && len(frames) > 1
	if max(repeats, 2) > room/len(frames) {
		return clip, fmt.Errorf("the clips are over the limit of %d frames", maxClipFrames)
	}
	var way []SheetFrame
	for _, f := range frames {
		way = append(way, SheetFrame{f.Filename, f.Duration / 1000})
	}
	if strings.HasSuffix(t.Direction, "reverse") {
		slices.Reverse(way)
	}
	clip.Frames = slices.Clone(way)
	for range repeats - 1 {
		if bounces {
			slices.Reverse(way)
			clip.Frames = clip.Frames[:len(clip.Frames)-1]
		}
		clip.Frames = append(clip.Frames, way...)
	}
	if bounces && !clip.Once {
		slices.Reverse(way)
		clip.Frames = append(clip.Frames, way[1:len(way)-1]...)
	}
	return clip, nil
}

// addSlices makes a frame of each nine-slice, as its first key has it.
func (m *sheetMeta) addSlices(sheet *SpriteSheet, frames []packedFrame, room int) error {
	for _, slice := range m.Slices {
		if len(slice.Keys) == 0 || slice.Keys[0].Center == nil || sheet.Frames[slice.Name] != nil {
			continue
		}
		key := slice.Keys[0]
		b, c := key.Bounds, key.Center
		whole := sheet.Frames[frames[min(max(key.Frame, 0), len(frames)-1)].Filename].Pixels()
		part := whole.SubImage(image.Rect(int(b.X), int(b.Y), int(b.X)+int(b.W), int(b.Y)+int(b.H)))
		if room -= part.Bounds().Dx() * part.Bounds().Dy(); room < 0 {
			return fmt.Errorf("slice %q is over the limit of pixels in all", slice.Name)
		}
		sheet.Frames[slice.Name] = render.NewImage(part)
		sheet.Slices[slice.Name] = render.Slices{Left: float32(c.X), Top: float32(c.Y), Right: float32(b.W - c.X - c.W), Bottom: float32(b.H - c.Y - c.H)}
	}
	return nil
}
