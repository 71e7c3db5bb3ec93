//go:build !js

// Package browsertest plays real pages in a browser.
package browsertest

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/webpage"
)

// patience is generous, as other packages' tests share the cores with a browser that has no GPU.
const patience = 60 * time.Second

const probe = "./testdata/probe"

// The tests share one browser, and one build of each page.
var (
	browser context.Context // nil where the tests are skipped
	skipped string
	site    string
	built   = map[string]string{}
)

func TestMain(m *testing.M) {
	flag.Parse()
	stop := startBrowser()
	defer stop()
	m.Run()
}

func startBrowser() (stop func()) {
	path, err := exec.LookPath("chromium")
	if testing.Short() || err != nil {
		skipped = "browser tests need chromium on PATH, and do not run under -short"
		return func() {}
	}
	if site, err = os.MkdirTemp(reachableFolder(path), "peteca-site-"); err != nil {
		panic(err)
	}
	// The browser's profile and each test's own files go there too.
	if err := errors.Join(os.Setenv("TMPDIR", site), os.Setenv("GOTMPDIR", site)); err != nil {
		panic(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// The browser's own toolbar would cost a process for each window.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ = chromedp.NewContext(allocator)
	if err := chromedp.Do(browser); err != nil {
		panic(err)
	}
	return func() {
		stopAllocator()
		os.RemoveAll(site)
	}
}

// reachableFolder is where a browser can open files, or "" for the temporary folder. A snap,
// as Ubuntu's Chromium is, has a temporary folder of its own, and shares one in the home.
func reachableFolder(browserPath string) string {
	target, _ := filepath.EvalSymlinks(browserPath)
	home, err := os.UserHomeDir()
	if err != nil || filepath.Base(target) != "snap" && !strings.HasPrefix(browserPath, "/snap/") {
		return ""
	}
	shared := filepath.Join(home, "snap", "chromium", "common")
	if err := os.MkdirAll(shared, 0o700); err != nil {
		panic(err)
	}
	return shared
}

// build returns the path of a game's page.
func build(t testing.TB, pkg string) string {
	t.Helper()
	if browser == nil {
		t.Skip(skipped)
	}
	if built[pkg] == "" {
		file, err := webpage.Build(webpage.Game{Package: pkg}, filepath.Join(site, filepath.Base(pkg)))
		if err != nil {
			t.Fatal(err)
		}
		built[pkg] = file
	}
	return built[pkg]
}

// tab is a page with a storage of its own. Its test fails on an error in the console, a complaint
// from WebGL, or a request for anything but the page.
type tab struct {
	t    testing.TB
	ctx  context.Context
	file string

	mu       sync.Mutex
	problems []string
}

func newTab(t testing.TB, pkg string, setUp ...func(*tab)) *tab {
	t.Helper()
	b := &tab{t: t, file: build(t, pkg)}
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	b.ctx = ctx
	b.do(chromedp.EmulateViewport(640, 400))
	go b.watchConsole(chromedp.Console(ctx))
	b.check(chromedp.Listen(ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			if url := sent.Request.URL; !strings.Contains(url, b.file) && !strings.HasPrefix(url, "data:") && !strings.HasPrefix(url, "blob:") {
				b.note("a request for " + url)
			}
		}
	}))
	t.Cleanup(func() {
		closeTab()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, problem := range b.problems {
			t.Error(problem)
		}
	})
	for _, f := range setUp {
		f(b)
	}
	return b
}

func (b *tab) watchConsole(messages func(func(chromedp.ConsoleMessage, error) bool)) {
	for m, err := range messages {
		if err == nil && (m.IsException() || m.Type == "error" || strings.Contains(m.Text, "INVALID_") || strings.Contains(m.Text, "RENDER WARNING")) {
			b.note("the console has " + m.String())
		}
	}
}

func (b *tab) note(problem string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.problems = append(b.problems, problem)
}

// play opens a game, and waits for its first frame.
func play(t testing.TB, pkg string, setUp ...func(*tab)) *tab {
	t.Helper()
	b := newTab(t, pkg, setUp...)
	b.start()
	return b
}

func (b *tab) start() {
	b.t.Helper()
	b.open("seed=7&quality=low&utm_source=a+letter")
	b.until(`performance.getEntriesByName("first-frame").length > 0`)
}

func (b *tab) open(query string) {
	b.t.Helper()
	b.do(chromedp.Navigate("file://" + b.file + "?" + query))
}

// first runs a script before those of each page.
func first(script string) func(*tab) {
	return func(b *tab) {
		_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
		b.check(err)
	}
}

func (b *tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

// evaluate gives the value of a script, in which each %s stands for an argument as JSON.
func evaluate[T any](b *tab, script string, args ...any) T {
	b.t.Helper()
	value, err := tryEvaluate[T](b, script, args...)
	b.check(err)
	return value
}

func tryEvaluate[T any](b *tab, script string, args ...any) (T, error) {
	b.t.Helper()
	for _, arg := range args {
		encoded, err := json.Marshal(arg)
		b.check(err)
		script = strings.Replace(script, "%s", string(encoded), 1)
	}
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func (b *tab) until(condition string, args ...any) {
	b.t.Helper()
	b.await(fmt.Sprint(condition, args), func() bool {
		holds, err := tryEvaluate[bool](b, "Boolean("+condition+")", args...)
		if err != nil && !strings.Contains(err.Error(), "navigated") { // a click on a link may still be on its way
			b.check(err)
		}
		return holds
	})
}

func (b *tab) await(what string, done func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(40 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting for %s; the page says:\n%s", what, b.text())
		}
	}
}

// frames waits for some frames to be drawn.
func (b *tab) frames(n int) {
	b.t.Helper()
	evaluate[bool](b, `(async () => { for (let i = 0; i < %s; i++) await new Promise(requestAnimationFrame); return true })()`, n)
}

// text is what the page shows or would have a screen reader say.
func (b *tab) text() string {
	b.t.Helper()
	return evaluate[string](b, `[...document.querySelectorAll("#shell:not([hidden]), #peteca-live, [data-node]")].map(e => e.ariaLabel ?? e.textContent).join("\n")`)
}

func (b *tab) wantText(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.await(fmt.Sprintf("the text %q", text), func() bool { return strings.Contains(b.text(), text) })
	}
}
