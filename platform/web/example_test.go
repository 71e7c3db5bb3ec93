//go:build js

package web_test

import (
	"fmt"
	"time"

	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/web"
)

func ExampleOpen() {
	page, err := web.Open(web.Options{Title: "Press any key"})
	if err != nil {
		fmt.Println(err)
		return
	}
	defer page.Close()
	var tick input.Tick
	_ = page.Run(func(time.Duration) bool {
		page.Poll(&tick)
		return len(tick.Keys) == 0
	})
}
