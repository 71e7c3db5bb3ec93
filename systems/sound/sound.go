// Package sound places sounds in the world, in 2D and 3D. Each is heard from a
// [Listener], or else from the camera, with a pan and a distance that follow both.
//
//	sound.Play(w, hero, jump)
//	w.Spawn(ecs.With(components.At(4, 0, 2)), ecs.With(sound.Source{Sound: waterfall}))
//
//peteca:presentation
package sound

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/transform"
)

// Plugin plays each [Source], and keeps the sounds of [Play] where their entities are.
// They all rest while the game is paused.
func Plugin(app *peteca.App) {
	app.World.Register(ecs.TypeOf[Source](), ecs.TypeOf[Listener]())
	s := &stage{loops: map[ecs.Entity]loop{}}
	ecs.Attach(app.World, s)
	app.On(peteca.Last, check)
	app.OnShown(s.follow)
	app.AfterLoad(func(w *ecs.World) { s.endShots(peteca.Audio(w)) })
}

// Source is the component of an entity that makes a sound over and over, such as a fire or
// an engine. The sound ends with it. Its fields may change at any time.
type Source struct {
	Sound ecs.Asset[audio.Sound]
	// Volume and Pitch are audio.Times(1) unless given.
	Volume, Pitch audio.Factor
	// Reach is how far it is heard, in world units. Zero is the listener's.
	Reach  float32
	Paused bool
}

// Describe makes it local and saved, and has it bring a Transform.
func (*Source) Describe() ecs.Description { return describe[Source]() }

// Listener is the component of an entity that hears. Of several, as on a split screen, the
// nearest hears each sound. Left and right are those of its camera if it is one, and else
// those of the main camera. In 3D that is a Camera3D; with none, the world is 2D.
type Listener struct {
	// Reach is the distance at which a sound has faded to nothing, in world units. Zero is 50
	// in 3D. In 2D it is twice the diagonal of the view, so that what is seen is heard well.
	Reach float32
}

// Describe makes it local and saved, and has it bring a Transform.
func (*Listener) Describe() ecs.Description { return describe[Listener]() }

func describe[T any]() ecs.Description {
	return ecs.About[T]{Class: ecs.Local, Saved: true, Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "sound.Plugin"}
}

func check(w *ecs.World) {
	setting.CheckEach(w, "sound.Source", func(c *setting.Check, s *Source) { c.Amount("Reach", s.Reach) })
	setting.CheckEach(w, "sound.Listener", func(c *setting.Check, l *Listener) { c.Amount("Reach", l.Reach) })
}

// Play plays a sound once, from wherever an entity goes. It ends if the entity does: for
// a last cry, use [PlayAt]. The voice is for the controls of [peteca.Audio]. At most one
// playback may be given, whose Pan and Distance are ignored. It panics without [Plugin].
func Play(w *ecs.World, e ecs.Entity, s *audio.Sound, playback ...audio.Playback) audio.Voice {
	if !w.Alive(e) {
		return audio.Voice{}
	}
	return start(w, shot{entity: e, at: transform.World(w, e).Position}, s, playback)
}

// PlayAt is [Play] from a place in the world.
func PlayAt(w *ecs.World, at mgl32.Vec3, s *audio.Sound, playback ...audio.Playback) audio.Voice {
	return start(w, shot{at: at}, s, playback)
}

func start(w *ecs.World, from shot, sound *audio.Sound, playback []audio.Playback) audio.Voice {
	s := ecs.Attached[stage](w)
	if s == nil {
		panic("sound: the game has no sound.Plugin: add app.Use(sound.Plugin)")
	}
	var p audio.Playback
	if len(playback) > 0 {
		p = playback[0]
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ears = appendEars(s.ears[:0], w)
	p.Pan, p.Distance = s.ears.hear(from.at, 0)
	if p.Distance >= 1 && !p.Loop && p.Bus == audio.Effects && len(s.shots) >= maxUnheard {
		return audio.Voice{}
	}
	from.voice, from.seen = peteca.Audio(w).PlayWith(sound, p), s.round
	// A tick that runs again gets the voice that it had.
	s.shots = append(slices.DeleteFunc(s.shots, func(old shot) bool { return old.voice == from.voice }), from)
	return from.voice
}
