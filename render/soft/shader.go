package soft

import (
	"fmt"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/internal/glsl"
)

// maxShaders is how many sound shaders are remembered.
const maxShaders = 1024

// shaderSet checks custom shaders, whose GLSL this renderer does not run, so that a
// test with no GPU finds one that would end the game in a browser.
type shaderSet struct{ sound map[*render.Shader]bool }

func (s *shaderSet) checkPass(p *render.Pass) error {
	for shader := range p.Shaders {
		if err := s.check(shader); err != nil {
			return err
		}
	}
	return nil
}

func (s *shaderSet) check(shader *render.Shader) error {
	if s.sound[shader] {
		return nil
	}
	if err := glsl.Check(shader.Name, shader.Source); err != nil {
		return fmt.Errorf("soft: %w", err)
	}
	if s.sound == nil || len(s.sound) >= maxShaders {
		s.sound = map[*render.Shader]bool{}
	}
	s.sound[shader] = true
	return nil
}
