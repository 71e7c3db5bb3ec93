package render

// Shader is custom GLSL.
type Shader struct{}
