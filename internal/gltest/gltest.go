//go:build cgo

// Package gltest gives tests and benchmarks an OpenGL context.
package gltest

import (
	"runtime"
	"testing"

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
	window, err := desktop.Open(desktop.Options{Title: tb.Name(), Width: width, Height: height, Scale: 1})
	if err != nil {
		tb.Skipf("needs OpenGL: %v", err)
	}
	tb.Cleanup(window.Close)
	return window
}
