package audio

// Factor is a volume or a speed. Make one with [Times]. The zero Factor is one
// that was not given, so that it differs from a number that has run down to zero.
type Factor struct {
	value float32
	given bool
}

// maxFactor keeps the sum of any voices finite.
const maxFactor = 1e6

// Times returns a factor, in which 1 is full volume or the natural pitch. A number
// that is negative, infinite or NaN counts as 0, which as a volume is silence.
func Times(v float32) Factor { return Factor{min(max(finite(v), 0), maxFactor), true} }

// Or returns the factor, or unset if none was given.
func (f Factor) Or(unset float32) float32 {
	if f.given {
		return f.value
	}
	return unset
}
