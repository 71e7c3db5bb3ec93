package launch

import (
	"context"
	"fmt"
	"os"
	"slices"
	"syscall/js"

	"github.com/peteca-engine/peteca/platform/storage"
	"github.com/peteca-engine/peteca/platform/web"
)

// tellShell calls a method of the page that "peteca web" puts around a game. It
// returns undefined in any other page.
func tellShell(method string, args ...any) js.Value {
	if shell := js.Global().Get("petecaShell"); shell.Truthy() {
		return shell.Call(method, args...)
	}
	return js.Undefined()
}

// leastBotSide keeps a game playable by its bot in a window that is tiny, or not yet laid out.
const leastBotSide = 320

func arguments(backends []Backend) []string {
	location := js.Global().Get("location")
	if !location.Truthy() {
		return os.Args[1:]
	}
	args := queryFlags(location.Get("search").String(), backends)
	if slices.Contains(args, "-autoplay=true") && !slices.Contains(args, "-headless=true") {
		// A bot's device is otherwise a desktop's, which is tiny on a phone.
		side := func(name string) int { return max(js.Global().Get(name).Int(), leastBotSide) }
		args = append(args, fmt.Sprintf("-size=%dx%d", side("innerWidth"), side("innerHeight")))
	}
	return append(pageFlags(), args...)
}

// pageFlags are those that the page's author wrote in it, as <meta name="peteca-flag" content="NAME=VALUE">.
func pageFlags() (args []string) {
	flags := js.Global().Get("document").Call("querySelectorAll", `meta[name="peteca-flag"]`)
	for i := range flags.Length() {
		args = append(args, "-"+flags.Index(i).Get("content").String())
	}
	return args
}

func programName() string { return "peteca" }

func exit(status int, err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

// withSignals changes nothing, as a page has none.
func withSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(ctx)
}

func defaultStore() storage.Store { return web.LocalStorage("peteca/") }
