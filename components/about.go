package components

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
)

// drawn describes a component that the draw plugin shows, with the help of a Need.
func drawn[T, Need any]() ecs.Description {
	return ecs.About[T]{Needs: []ecs.Type{ecs.TypeOf[Need]()}, Plugin: "draw.Plugin"}
}

// Describe has it bring a [Transform].
func (*Sprite) Describe() ecs.Description { return drawn[Sprite, Transform]() }

// Describe has it bring a [Sprite].
func (*SpriteAnimation) Describe() ecs.Description { return drawn[SpriteAnimation, Sprite]() }

// Describe has it bring a [Sprite].
func (*NineSlice) Describe() ecs.Description { return drawn[NineSlice, Sprite]() }

// Describe has it bring a [Sprite].
func (*SpriteShader) Describe() ecs.Description { return drawn[SpriteShader, Sprite]() }

// Describe has it bring a [Sprite].
func (*SpriteBlend) Describe() ecs.Description { return drawn[SpriteBlend, Sprite]() }

// Describe has it bring a [Transform].
func (*Model) Describe() ecs.Description { return drawn[Model, Transform]() }

// Describe has it bring a [Transform].
func (*Billboard) Describe() ecs.Description { return drawn[Billboard, Transform]() }

// Describe has it bring a [Transform].
func (*Polyline) Describe() ecs.Description { return drawn[Polyline, Transform]() }

// Describe has it bring a [Transform].
func (*Light) Describe() ecs.Description { return drawn[Light, Transform]() }

// lens describes a camera. What it shows may follow the window, so it is not hashed.
func lens[T any]() ecs.Description {
	return ecs.About[T]{Class: ecs.Local, Saved: true, Needs: []ecs.Type{ecs.TypeOf[Transform]()}, Plugin: "draw.Plugin"}
}

// Describe makes it local and saved, and has it bring a [Transform].
func (*Camera2D) Describe() ecs.Description { return lens[Camera2D]() }

// Describe makes it local and saved, and has it bring a [Transform].
func (*Camera3D) Describe() ecs.Description { return lens[Camera3D]() }

// Describe makes it derived: whatever poses it does so again after a load.
func (*Skin) Describe() ecs.Description { return ecs.About[Skin]{Class: ecs.Derived} }

// Describe has one whose Matrix is left out change nothing.
func (*Skew) Describe() ecs.Description {
	return ecs.About[Skew]{Complete: func(s *Skew) { s.Matrix = cmp.Or(s.Matrix, mgl32.Ident4()) }}
}
