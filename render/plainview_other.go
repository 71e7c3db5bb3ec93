//go:build !amd64

package render

func plainRun(v *plainView, list []Instance, nearest float32) int {
	return plainRunScalar(v, list, nearest)
}
