//go:build !js

package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAClickLocksThePointerForMouseLook(t *testing.T) {
	b := play(t, probe)
	lock := func() {
		b.key("keyDown", "F2", "F2") // with which the probe asks
		b.wantText("held [F2]")
		b.do(chromedp.MouseClickXY(600, 380))
		b.wantText("PointerLocked:true")
		b.key("keyUp", "F2", "F2")
	}
	lock()
	b.until(`document.pointerLockElement?.id === "peteca-root"`)
	b.do(chromedp.MouseEvent("mouseMoved", 570, 390))
	b.wantText("motion [-30 10] escapes 0")
	b.press("Escape")
	b.wantText("PointerLocked:false", "escapes 1")
	b.until(`!document.pointerLockElement`)

	lock()
	evaluate[bool](b, `document.exitPointerLock(), true`) // as a browser does on an Escape that it keeps
	b.wantText("PointerLocked:false", "escapes 2")
}
