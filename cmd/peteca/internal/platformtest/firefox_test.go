//go:build linux

package platformtest

import (
	"fmt"
	"net/url"
	"path/filepath"
	"testing"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/webpage"
)

func (f *firefox) open(page, query string) {
	f.Helper()
	address := url.URL{Scheme: "file", Path: page, RawQuery: query}
	f.call("browsingContext.navigate", fields{"context": f.tab, "url": address.String(), "wait": "complete"})
}

func (f *firefox) begin(page string) {
	f.Helper()
	f.open(page, "seed=7&quality=low")
	f.until(`performance.getEntriesByName("first-frame").length`)
}

// wantText waits for what a screen reader would be told to hold a text.
func (f *firefox) wantText(text string) {
	f.Helper()
	f.until(fmt.Sprintf(`[...document.querySelectorAll("#peteca-live, [data-node]")].some(e => (e.ariaLabel ?? e.textContent).includes(%q))`, text))
}

// click waits for a control to come to rest.
func (f *firefox) click(label string) {
	f.Helper()
	var at string
	f.await(label, func() bool {
		before := at
		at = f.text(fmt.Sprintf(`(async () => {
			for (let i = 0; i < 8; i++) await new Promise(requestAnimationFrame);
			const r = [...document.querySelectorAll("[data-node]:not([inert])")].find(e => e.ariaLabel?.startsWith(%q))?.getBoundingClientRect();
			return r && Math.round(r.x + r.width/2) + " " + Math.round(r.y + r.height/2);
		})()`, label))
		return at != "" && at == before
	})
	var x, y int
	_, err := fmt.Sscan(at, &x, &y)
	f.check(err)
	f.act("pointer", fields{"type": "pointerMove", "x": x, "y": y}, fields{"type": "pointerDown", "button": 0}, fields{"type": "pointerUp", "button": 0})
}

func (f *firefox) press(key string) {
	f.Helper()
	f.act("key", fields{"type": "keyDown", "value": key}, fields{"type": "keyUp", "value": key})
}

func (f *firefox) screenshot() []byte {
	return f.call("browsingContext.captureScreenshot", fields{"context": f.tab}).Data
}

func (f *firefox) replay(page, recording string) report {
	f.Helper()
	f.open(page, "replay&headless&report")
	const chooser, link = `document.querySelector("input[type=file]")`, `[...document.links].find(a => a.download === "report.json")?.href`
	f.until(chooser)
	f.call("input.setFiles", fields{"context": f.tab, "element": fields{"sharedId": f.evaluate(chooser).Result.SharedID}, "files": []string{recording}})
	return f.parse([]byte(f.text(fmt.Sprintf(`fetch(%q).then(r => r.text())`, f.until(link)))))
}

// muteBothWays silences a game with a click, and brings the sound back with a key.
func (f *firefox) muteBothWays() {
	f.Helper()
	f.click("Desligar o som")
	f.wantText("Ligar o som")
	f.press("m")
	f.wantText("Desligar o som")
}

// plays has, for each game, a click and a key. Where the game keeps something, that must outlive the page.
var plays = map[string]func(f *firefox, page string){
	"fractions": func(f *firefox, _ string) {
		f.click("COMEÇAR")
		f.wantText("Pontos 0")
		f.muteBothWays()
	},
	"pizza": func(f *firefox, _ string) {
		f.muteBothWays()
		f.press("f")
		f.wantText("Chegue mais perto do zumbi!")
	},
	"sentinel": func(f *firefox, page string) {
		f.muteBothWays()
		f.act("key", fields{"type": "keyDown", "value": "d"})
		f.wantText("Movendo-se")
		f.act("key", fields{"type": "keyUp", "value": "d"})
		f.begin(page)
		f.wantText("Progresso carregado")
	},
	"escape": func(f *firefox, page string) {
		f.muteBothWays()
		f.press("\uE014") // the right arrow
		f.wantText("Janela")
		f.click("Planta")
		f.wantText("Arrastei o vaso")
		f.begin(page)
		f.wantText("Caso em aberto")
	},
	"cell": func(f *firefox, _ string) {
		f.muteBothWays()
		f.click("Núcleo")
		f.click("Local redondo e grande")
		f.wantText("Pontuação: 100")
	},
	"mafia": func(f *firefox, page string) {
		f.click("Entrar na cidade")
		f.wantText("Silenciar")
		f.press("m")
		f.wantText("Ativar som")
		f.begin(page)
		f.click("Entrar na cidade")
		f.wantText("Ativar som")
	},
}

func TestFirefox(t *testing.T) {
	m := newMachine(t)
	page := m.unpack("web", "index.html")
	f := startFirefox(m)
	f.begin(page)
	f.click("Count")
	f.press("j")
	f.wantText("runs 1, clicks 1, jumps 1")
	if r, g, b, _ := f.wantPicture(f.screenshot(), 50).At(600, 380).RGBA(); r>>8 != 0x20 || g>>8 != 0x60 || b>>8 != 0xA0 {
		t.Errorf("the background is %x %x %x", r>>8, g>>8, b>>8)
	}
	f.begin(page)
	f.wantText("runs 2, clicks 1, jumps 1")

	for _, game := range games() {
		t.Run(game, func(t *testing.T) {
			f := &firefox{m.in(t), f.socket, f.tab, f.sent}
			page, err := webpage.Build(webpage.Game{Package: game}, filepath.Join(m.dir, game))
			f.check(err)
			f.begin(page)
			plays[game](f, page)
			f.wantPicture(f.screenshot(), 1000)
			if end := f.replay(page, f.recording(game)); !end.State.Finished { // it checks the hashes
				t.Errorf("the replay ends with %+v", end)
			}
		})
	}
}
