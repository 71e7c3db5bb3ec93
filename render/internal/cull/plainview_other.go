//go:build !amd64

package cull

func plainWide(*PlainView, []Instance, float32) int { return 0 }
