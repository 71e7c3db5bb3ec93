//go:build !js

package opengl

import (
	"fmt"

	"github.com/peteca-engine/peteca/render/internal/glsl"
)

// checkPortable refuses a custom shader that compiles here, but would not in a browser. Not
// every driver compiles GLSL ES, and not all that do are strict, so package glsl looks first.
func (d *device) checkPortable(key programKey) error {
	custom := key.custom
	if err := glsl.Check(custom.Name, custom.Source); err != nil {
		return fmt.Errorf("opengl: %w", err)
	}
	refusal := d.linkAsES(key)
	if key.custom = nil; refusal == nil || d.linkAsES(key) != nil {
		return nil
	}
	return fmt.Errorf("%w (in GLSL ES 3.00, so a browser would refuse it)", compileError(custom, refusal))
}

func (d *device) linkAsES(key programKey) error {
	id := d.gl.create(programObject)
	defer d.gl.destroy(programObject, id)
	vertex, fragment := key.sources(esHeader, false)
	return d.gl.link(id, vertex, fragment)
}
