package render

// plainRun is plainRunScalar in SSE2, which every amd64 processor has.
//
//go:noescape
func plainRun(v *plainView, list []Instance, nearest float32) int
