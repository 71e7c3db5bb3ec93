//go:build !js

package browsertest

import "testing"

func TestWebGLConformsAndMatchesSoft(t *testing.T) {
	b := newTab(t, "./testdata/conformance")
	b.open("")
	b.until(`globalThis.faults`)
	if faults := evaluate[string](b, `faults`); faults != "<nil>" {
		t.Error(faults)
	}
}
