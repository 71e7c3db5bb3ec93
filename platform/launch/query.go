package launch

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// LinkFlags lists, for [Main], those of the game's own flags that the address of its
// web page may set, as in index.html?level=2. Anyone can write a link, so it sets no others.
type LinkFlags []string

func (l LinkFlags) addTo(o *Options) {
	for _, name := range l {
		if o.own == nil || o.own.Lookup(name) == nil {
			panic(fmt.Sprintf("launch: LinkFlags lists %q, and the game has no such flag: define it before Main", name))
		}
	}
}

// queryFlags turns the query of a page's address into flags. Anyone can write a
// link, so it cannot name a file or a folder: the page asks the player for a
// recording, and offers its results under fixed names. What is not a flag is
// ignored, because sites add parameters of their own to links.
func queryFlags(query string, backends []Backend) (args []string) {
	files := map[string]string{"replay": "the recording", "record": "game.rec", "report": "report.json", "screenshot": "screenshot.png"}
	values := []string{"seed", "quality", "scale", "ticks", "autoplay", "headless", "touch", "mute"}
	var verbatim []string
	for _, backend := range backends {
		switch listed := backend.(type) {
		case LinkFlags:
			values = append(values, listed...)
		case Extension:
			verbatim = append(verbatim, listed.Link...)
		}
	}
	parameters, _ := url.ParseQuery(strings.TrimPrefix(query, "?")) // it keeps the pairs that are well formed
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		value := parameters.Get(name)
		switch {
		case files[name] != "":
			value = files[name]
		case slices.Contains(verbatim, name):
		case !slices.Contains(values, name):
			continue
		case value == "":
			value = "true"
		}
		args = append(args, "-"+name+"="+value)
	}
	return args
}
