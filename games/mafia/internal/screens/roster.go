package screens

import (
	"github.com/peteca-engine/peteca/games/mafia/internal/art"
	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

// tag is a mark on a player's card: public, or drawn from what the human alone knows.
type tag uint8

const (
	claimTag tag = iota
	accusedTag
	defendedTag
	runoffTag
	allyTag
	guiltyTag
	cleanTag
	noteTag
	tagCount
)

type look struct {
	label string
	icon  ui.Icon
	color render.Color
}

func (t tag) look() look {
	return [tagCount]look{
		{ptbr.TagClaim, ui.IconSearch, art.Cyan}, {ptbr.TagAccused, art.IconSight, art.Amber},
		{ptbr.TagDefended, art.IconShield, art.Green}, {ptbr.TagRunoff, art.IconScales, art.Amber},
		{ptbr.TagAlly, art.IconHat, art.Blood}, {ptbr.TagGuilty, ui.IconWarning, art.Blood},
		{ptbr.TagClean, ui.IconCheck, art.Cyan}, {ptbr.TagNote, art.IconNote, art.Smoke},
	}[t]
}

// tags returns who among the living bears each tag.
func (s *screen) tags() (bearers [tagCount]rules.Group) {
	v := &s.view
	mark := func(t tag, seat rules.Seat, on bool) {
		if on {
			bearers[t] = bearers[t].With(seat) & v.Alive
		}
	}
	for _, e := range v.Log {
		today := e.Day == v.Day && v.Phase < rules.Night
		mark(claimTag, e.Actor, e.Speech.Act.Claims())
		mark(accusedTag, e.Target, today && e.Speech.Act.Charges())
		mark(defendedTag, e.Target, today && e.Speech.Act.Shields())
	}
	guilty, clean := v.Findings()
	for seat := range v.Alive.All() {
		mark(runoffTag, seat, v.Runoff && v.Phase < rules.Verdict && v.Candidates.Has(seat))
		mark(allyTag, seat, seat != v.Self && v.Roles[seat].IsMafia())
		mark(guiltyTag, seat, guilty.Has(seat))
		mark(cleanTag, seat, clean.Has(seat))
		mark(noteTag, seat, s.notes[seat] != "")
	}
	return bearers
}

func (s *screen) tagIcons(bearers *[tagCount]rules.Group, seat rules.Seat) {
	for t := range tagCount {
		if look := t.look(); bearers[t].Has(seat) {
			s.u.Icon(look.icon).Role(platform.RoleImage, look.label).Size(14, 14).Color(look.color).Tooltip(look.label)
		}
	}
}

func (s *screen) roster() {
	u, bearers := s.u, s.tags()
	u.Row().Pad(11, 14, 0, 14).Justify(ui.Between).Do(func() {
		s.overline(ptbr.TabPlayers)
		u.Caption(ptbr.MySuspicion).Icon(art.IconEye).Tooltip(ptbr.SuspicionTip)
	})
	u.Scroll(ptbr.TabPlayers).Grow().Pad(0, 8, 6, 8).Gap(s.pick(5, 3)).Do(func() {
		for seat := range rules.Everyone.All() {
			s.playerCard(seat, &bearers)
		}
	})
}

func (s *screen) playerCard(seat rules.Seat, bearers *[tagCount]rules.Group) {
	u, v, who := s.u, &s.view, s.character(seat)
	alive, height := v.Alive.Has(seat), float32(54)
	if s.columns {
		height = min(max(float32(int(u.Viewport().Y()-156)/rules.Seats), 46), 72)
	}
	card := u.Row().Index(int(seat)).With(inset).Height(height).Pad(0, 8, 0, 0).Gap(4)
	if v.Phase == rules.Discussion && v.Log[len(v.Log)-1].Actor == seat {
		card.Border(1, art.Paper.Fade(.45))
	}
	card.Do(func() {
		button := u.Row().Clickable(u.Sprintf(ptbr.DossierOf, who.Name)).Grow().Self(ui.Stretch).Radius(10).Pad(0, 3).Do(func() {
			s.portrait(seat, height-6)
			u.Box().Grow().Do(func() { s.playerLines(seat, bearers) })
		})
		if button.Clicked() {
			s.subject, s.open.dossier = seat, true
		}
		switch {
		case !alive:
			s.roleBadge(seat).Opacity(s.unveiled(seat))
		case seat == rules.Human:
			u.Badge(ptbr.You, art.Paper)
		default:
			s.suspicionMeter(seat, 72)
		}
	})
}

func (s *screen) playerLines(seat rules.Seat, bearers *[tagCount]rules.Group) {
	u, who, alive := s.u, s.character(seat), s.view.Alive.Has(seat)
	u.Row().Gap(4).Do(func() {
		if name := u.Label(who.Name).Bold().TextSize(14).Lines(1); !alive {
			name.Color(art.Smoke)
		}
		if vote := s.view.Shown[seat]; vote != rules.Nobody {
			u.Labelf(ptbr.VoteArrow, s.name(vote)).TextSize(12).Bold().Lines(1).Color(art.Amber).Enter(-6, 0)
		} else {
			s.tagIcons(bearers, seat)
		}
	})
	u.Row().Gap(4).Do(func() {
		icon, color := ui.IconHeart, art.Green
		if !alive {
			icon, color = art.IconSkull, art.Smoke
		}
		status := ptbr.Status(alive, who.Feminine)
		u.Icon(icon).Role(platform.RoleImage, status).Size(11, 11).Color(color).Tooltip(status)
		u.Caption(who.Trade).Lines(1)
	})
}

// suspicionMeter is the human's own estimate of a player. A width of zero fills the row.
func (s *screen) suspicionMeter(seat rules.Seat, width float32) {
	u, value := s.u, &s.suspicion[seat]
	color := art.Green.Mix(art.Smoke, min(*value/50, 1)).Mix(art.Blood, max(*value/50-1, 0))
	slider := u.Slider(u.Sprintf(ptbr.SuspicionOf, s.name(seat)), value, ui.Range{Max: 100, Step: 5}).Accent(color).Width(width)
	if width == 0 {
		slider.Grow()
	}
	u.Labelf("%.0f", *value).Width(23).TextSize(12).Bold().TextAlign(ui.End).Color(color)
}
