//go:build cgo

package desktop_test

import (
	"fmt"
	"log"
	"time"

	"github.com/peteca-engine/peteca/platform/desktop"
	"github.com/peteca-engine/peteca/platform/input"
)

// A window that echoes what is typed. It needs a display, so go test only compiles it.
func Example() {
	window, err := desktop.Open(desktop.Options{Title: "Echo", Width: 640, Height: 360})
	if err != nil {
		log.Fatal(err)
	}
	defer window.Close()

	var tick input.Tick
	err = window.Run(func(time.Duration) bool {
		window.Poll(&tick)
		fmt.Print(tick.Text)
		window.Present()
		return true
	})
	if err != nil {
		log.Print(err)
	}
}
