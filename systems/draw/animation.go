package draw

import (
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/setting"
)

var animatedSprites = ecs.NewQuery[struct {
	Sprite    *components.Sprite
	Animation *components.SpriteAnimation
}]()

func animateSprites(w *ecs.World) {
	delta := peteca.Clock(w).Delta
	for e, s := range animatedSprites.Each(w) {
		a := s.Animation
		var check setting.Check
		check.Amount("Clip.FPS", a.Clip.FPS)
		check.Finite("Played", a.Played)
		switch {
		case !check.Passes(w, e, "SpriteAnimation"):
		case a.Clip.Book != 0:
			if book := a.Clip.Book.Get(w); book != nil && len(book.Frames) > 0 {
				s.Sprite.Image = book.Frames[turnPages(a, book, delta)].Image
			}
		case a.Clip.Count > 0:
			count := float32(a.Clip.Count)
			a.Played += float32(a.Clip.FPS * delta)
			if a.Clip.Once {
				a.Played = min(a.Played, count)
			} else {
				a.Played -= float32(count * floor(a.Played/count))
			}
			s.Sprite.Frame = a.Clip.First + min(uint16(a.Played), a.Clip.Count-1)
		}
	}
}

// turnPages advances an animation through frames of their own lengths, and returns the one to show.
func turnPages(a *components.SpriteAnimation, book *components.Flipbook, seconds float32) int {
	const mostFrames = 1024 // in one tick, which ends a loop of frames that take no time
	count, once := len(book.Frames), a.Clip.Once || book.Once
	played := min(max(a.Played, 0), float32(count))
	at := int(played)
	part := played - float32(at)
	for range mostFrames {
		if at == count && once {
			break
		}
		at %= count
		length := book.Frames[at].Seconds
		if left := float32((1 - part) * length); left > seconds {
			part += seconds / length
			break
		} else if left > 0 {
			seconds -= left
		}
		at, part = at+1, 0
	}
	a.Played, a.Ended = float32(at)+part, once && at == count
	return min(at, count-1)
}

func unsetBook(w *ecs.World) error {
	for chunk := range animatedSprites.Chunks(w) {
		for i, a := range checkedPart[components.SpriteAnimation](chunk) {
			if neverSet(w, a.Clip.Book) {
				return fmt.Errorf("entity %v has a SpriteAnimation whose Book was never set: load the sheet, and give assets.Clip its path and one of its tags", chunk.Entities()[i])
			}
		}
	}
	return nil
}
