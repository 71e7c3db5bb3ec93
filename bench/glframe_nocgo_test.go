//go:build !cgo

package bench

import "testing"

func benchGLFrame(b *testing.B) { b.Skip("needs OpenGL, and so cgo") }
