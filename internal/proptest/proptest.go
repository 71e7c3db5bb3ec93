// Package proptest runs property tests with a fixed seed, so that a failure
// always repeats. Pass -rapid.seed to explore other cases.
package proptest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

const seed = "20261225"

// Check is [rapid.Check] with a fixed seed, unless the command line gave one.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if f := flag.Lookup("rapid.seed"); f.Value.String() == f.DefValue {
		if err := f.Value.Set(seed); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
