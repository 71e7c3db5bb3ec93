package gametest

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
	"github.com/peteca-engine/peteca/render"
)

// Option changes how a game starts.
type Option func(*settings)

type settings struct {
	env       input.Environment
	scale     float32
	seed      uint64
	choices   map[string]string
	quality   render.Quality
	tolerance float64
	store     storage.Store
}

func newSettings(options []Option) settings {
	s := settings{
		env:   input.Environment{Viewport: mgl32.Vec2{1280, 720}},
		scale: 1, seed: 1, choices: map[string]string{}, quality: render.High, tolerance: 0.001, store: storage.Memory{},
	}
	s.apply(options)
	return s
}

func (s *settings) apply(options []Option) {
	for _, option := range options {
		option(s)
	}
}

// Size sets the viewport, in logical pixels.
func Size(width, height float32) Option {
	return func(s *settings) { s.env.Viewport = mgl32.Vec2{width, height} }
}

// Scale sets the pixels for each logical pixel in screenshots. One of 0.5 keeps golden files small.
func Scale(scale float32) Option {
	return func(s *settings) { s.scale, s.env.PixelRatio = scale, scale }
}

// Touch makes the device a touch screen: taps and clicks are a finger's.
func Touch() Option { return func(s *settings) { s.env.Touch = true } }

// Phone is a touch screen of 360x640.
func Phone() Option { return func(s *settings) { s.apply([]Option{Size(360, 640), Touch()}) } }

// SafeArea covers the viewport's edges, as a notch does.
func SafeArea(covered input.Insets) Option { return func(s *settings) { s.env.Safe = covered } }

// ReducedMotion asks the game for less animation.
func ReducedMotion() Option { return func(s *settings) { s.env.ReducedMotion = true } }

// Seed sets the seed of all randomness.
func Seed(seed uint64) Option { return func(s *settings) { s.seed = seed } }

// Physics picks the engine, "go" or "chipmunk". The test is skipped if the game has
// physics, and that engine is not compiled in.
func Physics(engine string) Option {
	if engine != "go" && engine != "chipmunk" {
		panic(fmt.Sprintf("gametest: there is no physics engine %q: use \"go\" or \"chipmunk\"", engine))
	}
	return Choose("physics", engine)
}

// Choose answers a plugin's [peteca.App.Choice], as -choose does.
func Choose(name, value string) Option { return func(s *settings) { s.choices[name] = value } }

// Quality sets the quality of screenshots, which is otherwise the highest.
func Quality(quality render.Quality) Option { return func(s *settings) { s.quality = quality } }

// Tolerance sets the share of pixels that may differ from a golden image: 0.001 otherwise.
func Tolerance(share float64) Option { return func(s *settings) { s.tolerance = share } }

// Store sets where saves go, which is otherwise a fresh [storage.Memory]. A test
// can fill one beforehand, or supply one that fails. A save's name in it is
// [storage.Format.FileName] of the app's Name, such as "cave-scores.json".
func Store(store storage.Store) Option { return func(s *settings) { s.store = store } }

// Saved starts the app named game with a value already saved. An app with no Name is "game".
func Saved[T any](game string, format storage.Format[T], value T) Option {
	return func(s *settings) {
		save, err := format.Encode(&value)
		if err == nil {
			err = s.store.Write(format.FileName(game), save)
		}
		if err != nil {
			panic(fmt.Sprintf("gametest: cannot prepare the save %q: %v", format.Name, err))
		}
	}
}

// EachPhysics runs a subtest for each engine, and hands it the option that picks that one.
func EachPhysics(t *testing.T, test func(t *testing.T, engine Option)) {
	for _, name := range []string{"go", "chipmunk"} {
		t.Run(name, func(t *testing.T) { test(t, Physics(name)) })
	}
}
