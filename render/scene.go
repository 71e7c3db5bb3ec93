package render

// Scene is the 3D part of a frame.
type Scene struct{}

// Reset empties the scene.
func (s *Scene) Reset() {}
