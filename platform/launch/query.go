package launch

import (
	"flag"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// queryFlags turns the query of a page's address into flags. Anyone can write a
// link, so it cannot name a file or a folder: the page asks the player for a
// recording, and offers its results under fixed names. What is not a flag is
// ignored, because sites add parameters of their own to links.
func queryFlags(query string, own *flag.FlagSet) (args []string) {
	files := map[string]string{"replay": "the recording", "record": "game.rec", "report": "report.json", "screenshot": "screenshot.png"}
	values := []string{"seed", "quality", "scale", "ticks", "autoplay", "headless", "touch", "mute"}
	parameters, _ := url.ParseQuery(strings.TrimPrefix(query, "?")) // it keeps the pairs that are well formed
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		value := parameters.Get(name)
		switch {
		case files[name] != "":
			value = files[name]
		case !slices.Contains(values, name) && own.Lookup(name) == nil:
			continue
		case value == "":
			value = "true"
		}
		args = append(args, "-"+name+"="+value)
	}
	return args
}
