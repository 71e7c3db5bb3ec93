package cell

import (
	"time"

	"github.com/peteca-engine/peteca"
)

// autoplay drags each organelle from its card to the place that is described as
// its shape, and stops to read the fact.
func autoplay(p *peteca.Player) {
	const readingTime = 900 * time.Millisecond
	p.Click(clockLabel)
	for _, o := range organelles {
		p.Until(func() bool { return p.CanClick(o.name) })
		card, _ := p.Find(o.name)
		place, _ := p.Find(o.place)
		p.Drag(card.Rect.Center(), place.Rect.Center())
		p.Wait(readingTime)
	}
}
