//go:build cgo

// Package gltest gives tests and benchmarks an OpenGL context.
package gltest

import (
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/platform/desktop"
)

// Open makes the context of a new window current on the calling goroutine, until the test ends.
// Subtests run on other goroutines, so each opens its own. Without a display it skips the test.
func Open(tb testing.TB, width, height int) *desktop.Window {
	tb.Helper()
	if runtime.GOOS == "darwin" {
		tb.Skip("macOS opens windows only on the main thread, where tests do not run")
	}
	runtime.LockOSThread()
	tb.Cleanup(runtime.UnlockOSThread)
	options := desktop.Options{Title: tb.Name(), Width: width, Height: height, Scale: 1}
	window, err := desktop.Open(options)
	// Xvfb resets when its last window closes, and turns clients away until it has.
	for tries := 0; err != nil && os.Getenv("DISPLAY") != "" && tries < 10; tries++ {
		time.Sleep(100 * time.Millisecond)
		window, err = desktop.Open(options)
	}
	if err != nil {
		tb.Skipf("needs OpenGL: %v", err)
	}
	tb.Cleanup(window.Close)
	return window
}
