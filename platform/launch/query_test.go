package launch

import (
	"flag"
	"strings"
	"testing"
)

func TestALinkSetsOnlyHarmlessFlags(t *testing.T) {
	own := flag.NewFlagSet("game", flag.ContinueOnError)
	own.Int("level", 1, "")
	own.Bool("wipe", false, "")
	listed := []Backend{LinkFlags{"level"}}
	for query, want := range map[string]string{
		"":                                       "",
		"?seed=7&autoplay&level=2":               "-autoplay=true -level=2 -seed=7",
		"?wipe&level=2":                          "-level=2",
		"?fbclid=x&%zz&seed=7&seed=8":            "-seed=7",
		"?data=/&cpuprofile=x&size=16384x4096&h": "",
		"?report=index.html&record=../x":         "-record=game.rec -report=report.json",
		"?seed=1+-data%3Dx":                      "-seed=1 -data=x",
	} {
		args := queryFlags(query, listed)
		if got := strings.Join(args, " "); got != want {
			t.Errorf("%q became %q, want %q", query, got, want)
		}
		if options, err := Parse(own, args, listed...); err == nil && options.data != "" {
			t.Errorf("%q set -data", query)
		}
	}
}

func TestLinkFlagsMustExist(t *testing.T) {
	defer func() {
		if cause, _ := recover().(string); !strings.Contains(cause, `lists "levle"`) {
			t.Errorf("got %q", cause)
		}
	}()
	_, _ = Parse(nil, nil, LinkFlags{"levle"})
}

func TestALinkSetsOnlyWhatAnExtensionLists(t *testing.T) {
	got := queryFlags("?relay=ws://elsewhere&room&players=3", []Backend{Extension{Link: []string{"room", "players"}}})
	if want := "-players=3 -room="; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
