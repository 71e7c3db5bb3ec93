//go:build cgo

package desktop

import (
	"fmt"
	"log"
	"runtime"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/internal/pads"
)

// macOS allows windows only on the main thread, and only an init function can claim it.
func init() { runtime.LockOSThread() }

// Options describe a window.
type Options struct {
	Title string
	// Width and Height are in logical pixels.
	Width, Height int
	// Scale is the number of device pixels in a logical pixel; 0 follows the display.
	Scale float32
	// Touch makes the mouse a finger.
	Touch bool
	// Legacy asks for OpenGL 2.1, enough for [Window.Blit], instead of 3.3 core or later.
	Legacy bool
	// Fit shrinks a window that the screen has no room for, and keeps its shape.
	Fit bool
	// GamepadMappings are lines of SDL's game controller database, for gamepads that
	// GLFW does not know. A player's, in SDL_GAMECONTROLLERCONFIG, come before them.
	GamepadMappings string
	// Warn, unless nil, is told of a gamepad with no mapping, and of a bad mapping.
	Warn func(error)
}

// Window is a [platform.Platform]. Its OpenGL context is current on the
// goroutine that opened it, which must be the main one.
type Window struct {
	options   Options
	window    *glfw.Window
	queue     input.Queue
	running   bool
	surface   platform.Surface // of the frame, while it is running
	cursor    platform.Cursor
	cursors   map[glfw.StandardCursor]*glfw.Cursor
	windowed  struct{ x, y, width, height int } // where to go back to from full screen
	mouse     lastMove
	pressed   bool    // the left button
	locked    bool    // as GLFW was last told
	toLogical float32 // from the cursor's units
	blitter   *blitter
	scratch   []uint32 // for blitDirectly
	shown     bool     // this frame needs no swap
	joysticks [glfw.JoystickLast + 1]joystick
	seats     pads.Seats
}

var _ platform.Platform = (*Window)(nil)

// Open shows a window. Its error names the cause and the way out.
func Open(options Options) (*Window, error) {
	if err := start(); err != nil {
		return nil, err
	}
	keepHeap()
	window, err := create(options)
	if err != nil {
		return nil, err // GLFW stays connected for another try: a virtual display resets when its last client leaves
	}
	w := &Window{options: options, window: window, cursors: map[glfw.StandardCursor]*glfw.Cursor{}}
	w.queue.Touch = options.Touch
	w.resize()
	w.listen()
	w.loadMappings()
	window.Show()
	window.MakeContextCurrent()
	glfw.SwapInterval(1)
	return w, nil
}

func start() error {
	if complaint, err := quietly(glfw.Init); err != nil || complaint != "" && !started() {
		return fmt.Errorf("no display to open a window on (%s): run with -headless, or under xvfb-run", complaint)
	}
	return nil
}

// started reports whether GLFW is initialised. Its binding tells only by panicking.
func started() (ok bool) {
	defer func() { ok = recover() == nil }()
	glfw.GetTime()
	return true
}

// quietly calls f, and returns as text its error and whatever the GLFW binding
// logged meanwhile, which is its way to report a platform error.
func quietly(f func() error) (complaint string, err error) {
	var logged strings.Builder
	defer log.SetOutput(log.Writer())
	defer log.SetFlags(log.Flags())
	log.SetOutput(&logged)
	log.SetFlags(0)
	if err = recovering(f); err != nil {
		logged.WriteString(err.Error())
	}
	complaint, _, _ = strings.Cut(logged.String(), "\n")
	return strings.TrimPrefix(complaint, "PlatformError: "), err
}

// recovering returns the error that the binding panics with when it did not expect it, as on a
// Mac with no accelerated OpenGL.
func recovering(f func() error) (err error) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case *glfw.Error:
			err = problem
		default:
			panic(problem)
		}
	}()
	return f()
}

func create(options Options) (*glfw.Window, error) {
	// Some drivers give exactly the version that is asked for.
	versions, need := [][2]int{{4, 1}, {3, 3}}, "3.3 (%s): update the graphics driver, or run with -renderer soft"
	if options.Legacy {
		versions, need = [][2]int{{2, 1}}, "2.1 (%s): install a graphics driver such as Mesa, or run with -headless"
	}
	var (
		window    *glfw.Window
		complaint string
	)
	for _, version := range versions {
		hint(version, options.Legacy)
		complaint, _ = quietly(func() (err error) {
			window, err = glfw.CreateWindow(options.Width, options.Height, options.Title, nil, nil)
			return err
		})
		if window != nil {
			return window, nil
		}
	}
	return nil, fmt.Errorf("this display has no OpenGL "+need, complaint)
}

func hint(version [2]int, legacy bool) {
	glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.ContextVersionMajor, version[0])
	glfw.WindowHint(glfw.ContextVersionMinor, version[1])
	if legacy {
		glfw.WindowHint(glfw.DepthBits, 0)
	} else {
		glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
		glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	}
}

// pixelsPerUnit is 2 on a Retina display, where windows and the cursor are counted in points.
func (w *Window) pixelsPerUnit() float32 {
	pixels, _ := w.window.GetFramebufferSize()
	units, _ := w.window.GetSize()
	if pixels == 0 || units == 0 {
		return 1
	}
	return float32(pixels) / float32(units)
}

// Surface implements [platform.Platform].
func (w *Window) Surface() platform.Surface {
	if w.running {
		return w.surface
	}
	return w.measure()
}

// measure waits for the window system several times, so a frame does it once.
func (w *Window) measure() platform.Surface {
	s := platform.Surface{Scale: w.options.Scale}
	if s.Scale == 0 {
		s.Scale, _ = w.window.GetContentScale()
	}
	if !(s.Scale > 0) {
		s.Scale = 1
	}
	if w.window.GetAttrib(glfw.Iconified) == glfw.False {
		s.Width, s.Height = w.window.GetFramebufferSize()
	}
	return s
}

// Run implements [platform.Platform].
func (w *Window) Run(frame func(now time.Duration) bool) error {
	start, shortest := time.Now(), shortestFrame()
	w.running = true
	defer func() { w.running = false }()
	for {
		began, s := time.Now(), w.measure()
		w.surface, w.toLogical = s, w.pixelsPerUnit()/s.Scale
		glfw.PollEvents()
		w.readGamepads()
		w.queue.Viewport = mgl32.Vec2{float32(s.Width) / s.Scale, float32(s.Height) / s.Scale}
		w.queue.Fullscreen = w.window.GetMonitor() != nil
		if w.window.ShouldClose() || !frame(began.Sub(start)) {
			return nil
		}
		time.Sleep(shortest - time.Since(began))
	}
}

// shortestFrame is a little under a refresh, so that it holds the loop back
// only where there is no vsync: in a minimised window, or on a virtual display.
func shortestFrame() time.Duration {
	hertz := 60
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil {
			hertz = max(hertz, mode.RefreshRate)
		}
	}
	return time.Second / time.Duration(hertz) * 85 / 100
}

// Poll implements [platform.Platform].
func (w *Window) Poll(t *input.Tick) { w.queue.Next(t) }

// Present implements [platform.Platform].
func (w *Window) Present() {
	if !w.shown {
		w.window.SwapBuffers()
	}
	w.shown = false
}

// Close implements [platform.Platform].
func (w *Window) Close() { glfw.Terminate() }
