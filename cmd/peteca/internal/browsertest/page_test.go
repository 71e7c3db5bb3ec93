//go:build !js

package browsertest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// blockStorage does what a browser does where the user has turned site data off.
const blockStorage = `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("Access is denied", "SecurityError") }})`

func TestDevices(t *testing.T) {
	b := play(t, probe, first(`
		Object.defineProperty(navigator, "keyboard", {value: {getLayoutMap: async () => new Map([["Quote", "ù"]])}});
		window.loudest = 0;
		const start = AudioBufferSourceNode.prototype.start;
		AudioBufferSourceNode.prototype.start = function (at) {
			loudest = Math.max(loudest, ...this.buffer.getChannelData(1));
			start.call(this, at);
		}`))

	b.wantText("named W Ù")
	b.key("keyDown", "KeyW", "z") // an AZERTY keyboard
	b.key("keyDown", "Digit1", "&")
	b.wantText("held [W 1 LetterZ]")
	b.wantText("named Z Ù")
	evaluate[bool](b, `dispatchEvent(new Event("blur"))`)
	b.wantText("held []")
	b.until(`loudest > 0.2`) // music that began before the first gesture

	b.do(chromedp.MouseEvent("mousePressed", 600, 300, chromedp.ButtonRight, func(p *input.DispatchMouseEventParams) { p.Buttons = 2 }))
	b.wantText("held [MouseRight]")
	b.do(chromedp.MouseEvent("mouseReleased", 600, 300, chromedp.ButtonRight))
	evaluate[bool](b, `peteca.dispatchEvent(new WheelEvent("wheel", {deltaY: 200, bubbles: true}))`)
	b.wantText("held [] wheel 2")

	evaluate[bool](b, `navigator.getGamepads = () => [null, {connected: true, index: 1, mapping: "standard", axes: [-1, 0, 0, 0],
		buttons: Array.from({length: 17}, (_, i) => ({value: +[0, 7, 15].includes(i)}))}],
		dispatchEvent(new Event("gamepadconnected"))`)
	b.wantText("held [PadA PadRight PadRightTrigger PadLeftStickLeft]")
}

func TestTheGameFollowsTheDevice(t *testing.T) {
	b := play(t, probe)
	b.wantText("{Viewport:[640 400] PixelRatio:0 Safe:{Left:0 Top:0 Right:0 Bottom:0} Touch:false ReducedMotion:false")
	b.do(chromedp.EmulateViewport(300, 500, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	b.check(err)
	_, err = chromedp.Call(b.ctx, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{Top: new(int64(40)), Bottom: new(int64(20))},
	})
	b.check(err)
	b.wantText("{Viewport:[300 500] PixelRatio:2 Safe:{Left:0 Top:40 Right:0 Bottom:20} Touch:true ReducedMotion:true")
	b.until(`peteca.width === 600 && peteca.height === 1000`)

	b.tap("Name")
	b.insert("Jo")
	b.compose("ao") // a phone composes each word, and may correct it
	b.wantText("Hello, Joao!")
	b.insert("ão")
	b.wantText("Hello, João!")
}

func TestTextStaysTextAndIsSavedWhenThePageGoes(t *testing.T) {
	b := play(t, probe)
	b.click("Name")
	b.insert(hostileName)
	b.press("Enter")
	b.until(`document.title === %s && document.getElementById("peteca-live").textContent === document.title`, hostileName)
	b.compose("´")
	b.insert("é")
	b.do(chromedp.KeyEvent("y"))
	b.press("Backspace")
	b.do(chromedp.KeyEvent("x"))
	b.wantText("Hello, " + hostileName + "éx!")
	b.wantNoInjection()

	b.start()
	b.wantText("Hello, " + hostileName + "éx!")
	b.wantNoInjection()
}

func TestACorruptSaveIsSetAside(t *testing.T) {
	b := play(t, probe, first(`localStorage["peteca/probe-player.json"] = "{"`))
	b.wantText("Hello, !")
	b.until(`localStorage["peteca/probe-player.json.corrupt-1"] === "{"`)
}

func TestAPanicIsShownWithItsRecording(t *testing.T) {
	b := play(t, probe)
	b.click("Panic")
	b.wantText("The game stopped with an error", "<B>BOOM</B>", "main.show")
	b.wantNoInjection()

	recording := filepath.Join(t.TempDir(), "crash.rec")
	b.check(os.WriteFile(recording, b.download("probe-crash.rec"), 0o600))
	b.open("replay&headless")
	b.chooseFile(recording)
	b.wantText("<B>BOOM</B>")

	b.start()
	b.click("Die")
	b.wantText("The game stopped with an error", "on another goroutine")
}

func TestThePageSaysWhyAGameCannotRun(t *testing.T) {
	b := newTab(t, probe)
	b.open("seed=" + hostileName)
	b.wantText("The game cannot run", hostileName, "use a whole number")
	b.wantNoInjection()

	b.open("replay=https://example.com/game.rec")
	b.chooseFile(b.file)
	b.wantText("cannot replay the recording")

	first(`HTMLCanvasElement.prototype.getContext = () => null`)(b)
	b.open("")
	b.wantText("This browser has no WebGL2")

	whole := b.read(b.file)
	b = newTab(t, probe, func(b *tab) { b.file = filepath.Join(t.TempDir(), "half.html") })
	b.check(os.WriteFile(b.file, whole[:len(whole)/2], 0o600))
	b.open("")
	b.wantText("The game did not load")
}

func TestStopEndsARecording(t *testing.T) {
	b := newTab(t, probe)
	b.open("record&report")
	b.wantText("Hello")
	b.do(chromedp.Click(chromedp.CSS("#stop")))
	recorded := b.parseReport(b.download("report.json"))
	recording := filepath.Join(t.TempDir(), "game.rec")
	b.check(os.WriteFile(recording, b.download("game.rec"), 0o600))
	b.open("replay&headless&report")
	b.chooseFile(recording)
	if replayed := b.parseReport(b.download("report.json")); replayed.Hash != recorded.Hash || replayed.Ticks != recorded.Ticks {
		t.Errorf("recorded %+v, and replayed %+v", recorded, replayed)
	}
}
