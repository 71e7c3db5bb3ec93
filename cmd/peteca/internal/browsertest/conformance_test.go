//go:build !js

package browsertest

import (
	"flag"
	"testing"
)

var conformance = flag.Bool("conformance", false, "run the renderers' suite on WebGL")

func TestWebGLConformsAndMatchesSoft(t *testing.T) {
	if !*conformance {
		t.Skip("compiles every shader with no GPU: ask for it with -conformance")
	}
	b := newTab(t, "./testdata/conformance")
	b.open("")
	b.until(`globalThis.faults`)
	if faults := evaluate[string](b, `faults`); faults != "<nil>" {
		t.Error(faults)
	}
}
