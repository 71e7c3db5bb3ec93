package draw

import (
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
)

// checkedPerChunk is how many entities of a chunk are looked at, so that a check's
// time grows with the number of kinds of entity, and not with that of entities.
const checkedPerChunk = 256

var (
	checkedSprites = ecs.NewQuery[struct{ *components.Sprite }]()
	checkedModels  = ecs.NewQuery[struct{ *components.Model }]()
)

// untilWarned tells of the first entity that has a mistake, and of no other.
func untilWarned(find func(*ecs.World) error) ecs.System {
	warned := false
	return func(w *ecs.World) {
		if warned {
			return
		}
		if err := find(w); err != nil {
			warned = true
			peteca.Warn(w, err)
		}
	}
}

func unsetImage(w *ecs.World) error {
	for chunk := range checkedSprites.Chunks(w) {
		for i, sprite := range checkedPart[components.Sprite](chunk) {
			if !sprite.Hidden && neverSet(w, sprite.Image) {
				return fmt.Errorf("entity %v has a Sprite whose Image was never set: call the handle's Set, or ecs.AddAsset with the same name", chunk.Entities()[i])
			}
		}
	}
	return nil
}

func unsetMesh(w *ecs.World) error {
	for chunk := range checkedModels.Chunks(w) {
		for i, model := range checkedPart[components.Model](chunk) {
			if !model.Hidden && neverSet(w, model.Mesh) {
				return fmt.Errorf("entity %v has a Model whose Mesh was never set: call the handle's Set, or ecs.AddAsset with the same name", chunk.Entities()[i])
			}
		}
	}
	return nil
}

func missingCamera(w *ecs.World) error {
	if e, _, found := ecs.First[components.Model](w); found && ecs.Count[components.Camera3D](w) == 0 {
		return fmt.Errorf("entity %v has a Model, and no camera shows it: spawn an entity with a components.Camera3D", e)
	}
	return nil
}

func badTarget(w *ecs.World) error {
	for e, view := range ecs.Each[components.View](w) {
		if target := view.Target.Get(w); neverSet(w, view.Target) || target != nil && !target.IsTarget() {
			return fmt.Errorf("entity %v has a View whose Target cannot be drawn into: set the handle to an image from render.NewTarget", e)
		}
	}
	return nil
}

func checkedPart[T any](chunk ecs.Chunk) []T {
	column := ecs.Column[T](chunk)
	return column[:min(len(column), checkedPerChunk)]
}

// neverSet reports that a handle refers to nothing, and that nothing is on its way.
func neverSet[T any](w *ecs.World, asset ecs.Asset[T]) bool {
	return asset != 0 && asset.Get(w) == nil && !peteca.Loading(w)
}
