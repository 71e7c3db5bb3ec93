package cull

import "golang.org/x/sys/cpu"

// plainWide counts the leading plain instances by eights, where the processor has AVX2.
func plainWide(v *PlainView, list []Instance, nearest float32) int {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return 0
	}
	return plainEights(v, list, nearest)
}

//go:noescape
func plainEights(v *PlainView, list []Instance, nearest float32) int
