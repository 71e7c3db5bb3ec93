//go:build !amd64

package bulk

func copyLarge(_, _ []byte) bool { return false }
