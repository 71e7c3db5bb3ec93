package rigid

// Share says which of a step's workers one is.
type Share struct{ Index, Of int }

// Run returns the worker's run of n things.
func (s Share) Run(n int) (low, high int) { return n * s.Index / s.Of, n * (s.Index + 1) / s.Of }

// Hire returns n parts. It keeps those of earlier steps, with their memory, even
// through a step that needs fewer.
func Hire[P any](parts []*P, n int, newPart func() *P) []*P {
	parts = parts[:min(n, cap(parts))]
	parts = append(parts, make([]*P, n-len(parts))...)
	for i := range parts {
		if parts[i] == nil {
			parts[i] = newPart()
		}
	}
	return parts
}
