package sound

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/systems/transform"
)

const (
	// maxLoops is how many sources play at once, the nearest first. It leaves voices for other effects.
	maxLoops = 32
	// maxUnheard is the number of sounds from which one that is out of hearing is not started.
	maxUnheard = 16
	glideTime  = 40 * time.Millisecond
	// doubtTicks is how long a match keeps the sound of a despawned entity paused, as a rollback may bring it back.
	doubtTicks = 16
)

// stage is the voices of the world. It lives outside it, as the mixer does.
type stage struct {
	mu    sync.Mutex // systems may run side by side
	shots []shot
	loops map[ecs.Entity]loop
	round int

	ears    ears
	audible []heard
}

// A shot is a sound of Play, or of PlayAt if it has no entity.
type shot struct {
	voice  audio.Voice
	entity ecs.Entity
	at     mgl32.Vec3
	seen   int // the last round in which its entity was alive
}

// A loop is the voice of a source, and what it was last told.
type loop struct {
	voice         audio.Voice
	sound         *audio.Sound
	volume, pitch audio.Factor
	round         int
}

type heard struct {
	entity        ecs.Entity
	source        *Source
	pan, distance float32
}

func (s *stage) follow(w *ecs.World) {
	mixer := peteca.Audio(w)
	s.ears = appendEars(s.ears[:0], w)
	s.round++
	playing := s.shots[:0]
	for i := range s.shots {
		if s.followShot(w, mixer, &s.shots[i]) {
			playing = append(playing, s.shots[i])
		}
	}
	s.shots = playing
	for _, h := range s.nearest(w) {
		s.followLoop(w, mixer, h)
	}
	for e, l := range s.loops {
		if l.round != s.round {
			mixer.Stop(l.voice, glideTime)
			delete(s.loops, e)
		}
	}
}

func (s *stage) followShot(w *ecs.World, mixer *audio.Mixer, shot *shot) bool {
	gone := shot.entity != 0 && !w.Alive(shot.entity)
	if gone && (!peteca.Input(w).Online() || s.round-shot.seen > doubtTicks) {
		mixer.Stop(shot.voice, glideTime)
		return false
	}
	if shot.entity != 0 && !gone {
		shot.at, shot.seen = transform.World(w, shot.entity).Position, s.round
	}
	pan, distance := s.ears.hear(shot.at, 0)
	return mixer.Place(shot.voice, pan, distance, gone || peteca.Clock(w).Paused)
}

func (s *stage) endShots(mixer *audio.Mixer) {
	for _, shot := range s.shots {
		mixer.Stop(shot.voice, glideTime)
	}
	s.shots = nil
}

func (s *stage) nearest(w *ecs.World) []heard {
	s.audible = s.audible[:0]
	for e, source := range ecs.Each[Source](w) {
		_, begun := s.loops[e]
		if pan, distance := s.ears.hear(transform.World(w, e).Position, source.Reach); distance < 1 && (begun || !source.Paused) {
			s.audible = append(s.audible, heard{e, source, pan, distance})
		}
	}
	if len(s.audible) > maxLoops {
		slices.SortFunc(s.audible, func(a, b heard) int {
			return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.entity, b.entity))
		})
	}
	return s.audible[:min(len(s.audible), maxLoops)]
}

func (s *stage) followLoop(w *ecs.World, mixer *audio.Mixer, h heard) {
	l, now, sound := s.loops[h.entity], *h.source, h.source.Sound.Get(w)
	now.Paused = now.Paused || peteca.Clock(w).Paused
	if sound != l.sound || !mixer.Place(l.voice, h.pan, h.distance, now.Paused) {
		mixer.Stop(l.voice, glideTime)
		l = loop{sound: sound, volume: now.Volume, pitch: now.Pitch}
		l.voice = mixer.PlayWith(sound, audio.Playback{
			Volume: now.Volume, Pitch: now.Pitch, Pan: h.pan, Distance: h.distance, Loop: true, FadeIn: glideTime,
		})
		mixer.Place(l.voice, h.pan, h.distance, now.Paused)
	}
	if now.Volume != l.volume {
		mixer.Fade(l.voice, now.Volume.Or(1), glideTime)
	}
	if now.Pitch != l.pitch {
		mixer.Retune(l.voice, now.Pitch.Or(1), glideTime)
	}
	l.volume, l.pitch, l.round = now.Volume, now.Pitch, s.round
	s.loops[h.entity] = l
}
