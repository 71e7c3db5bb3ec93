package peteca

import (
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
)

// LockPointer has the player's next click on the game hide the mouse and hold it in the
// window, so that [input.State.Motion] can turn a camera. Call it in every tick: the pointer
// is free again in the first tick with no call, such as one of a pause. Escape frees it too.
// A click on the interface does not lock it.
func LockPointer(w *ecs.World) {
	out := Output(w)
	out.PointerLock = max(out.PointerLock, platform.KeepLock)
	if Input(w).KeyPressed(input.MouseLeft) {
		out.PointerLock = platform.LockNow
	}
}
