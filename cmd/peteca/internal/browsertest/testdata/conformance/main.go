//go:build js

// Conformance runs the renderers' suite on WebGL, and leaves what is wrong in the global "faults".
package main

import (
	"errors"
	"fmt"
	"syscall/js"

	"github.com/peteca-engine/peteca/platform/web"
	"github.com/peteca-engine/peteca/render/opengl"
	"github.com/peteca-engine/peteca/render/rendertest"
	"github.com/peteca-engine/peteca/render/soft"
)

func main() {
	js.Global().Set("faults", fmt.Sprint(check()))
	select {}
}

func check() error {
	if _, err := web.Open(web.Options{}); err != nil {
		return err
	}
	gl, err := opengl.NewOffscreen()
	if err != nil {
		return err
	}
	err = errors.Join(rendertest.Check(gl), rendertest.Compare(gl, soft.New()))
	if gl.Stats().Passes == 0 {
		return errors.New("it counts no passes, so their scenes were left out")
	}
	return err
}
