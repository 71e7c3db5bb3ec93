package launch

import (
	"flag"
	"strings"
	"testing"
)

func TestALinkSetsOnlyHarmlessFlags(t *testing.T) {
	own := flag.NewFlagSet("game", flag.ContinueOnError)
	own.Int("level", 1, "")
	for query, want := range map[string]string{
		"":                                       "",
		"?seed=7&autoplay&level=2":               "-autoplay=true -level=2 -seed=7",
		"?fbclid=x&%zz&seed=7&seed=8":            "-seed=7",
		"?data=/&cpuprofile=x&size=16384x4096&h": "",
		"?report=index.html&record=../x":         "-record=game.rec -report=report.json",
		"?seed=1+-data%3Dx":                      "-seed=1 -data=x",
	} {
		args := queryFlags(query, own)
		if got := strings.Join(args, " "); got != want {
			t.Errorf("%q became %q, want %q", query, got, want)
		}
		if options, err := Parse(own, args); err == nil && options.data != "" {
			t.Errorf("%q set -data", query)
		}
	}
}
