package audio

// streamSamples is how much of a stream is decoded at a time.
const streamSamples = 1024

// tape is a voice's place in its sound.
type tape struct {
	sound       *Sound
	loop, begun bool
	at          uint64 // in samples, with 32 bits of fraction
	back, end   int    // a loop goes back from the end

	stream Stream
	held   []Sample // all up to the end or, of a stream, some from heldAt on
	heldAt int
	// edge is the last two neighbours that were not both held. At a low pitch they are needed
	// again, and a stream is slow to go back.
	edge   [2]Sample
	edgeAt int
}

func (t *tape) begin() {
	s := t.sound
	t.begun, t.end, t.edgeAt = true, s.len(), -1
	if t.loop && s.loopFrom < t.end {
		if t.back = s.loopFrom; s.loopTo > 0 {
			t.end = min(s.loopTo, t.end)
		}
	}
	if s.open != nil {
		t.stream, t.held = s.open(), make([]Sample, 0, streamSamples)
	} else {
		t.held = s.Samples()[:t.end]
	}
}

// addTo plays on into out, with gains that go from one pair to another. It is false at the end.
func (t *tape) addTo(out []Sample, pitch float32, from, to Sample) bool {
	if !t.begun {
		t.begin()
	}
	left, right, n := from[0], from[1], float32(len(out))
	leftSlope, rightSlope := (to[0]-left)/n, (to[1]-right)/n
	at, speed, held, heldAt := t.at, uint64(float64(pitch)*(1<<32)), t.held, t.heldAt
	for i := range out {
		var a, b Sample
		if index := int(at>>32) - heldAt; index >= 0 && index < len(held)-1 {
			a, b = held[index], held[index+1]
		} else {
			if t.at = at; !t.cross() {
				return false
			}
			a, b, at, held, heldAt = t.edge[0], t.edge[1], t.at, t.held, t.heldAt
		}
		fraction := float32(uint32(at)) / (1 << 32)
		out[i][0] += (a[0] + (b[0]-a[0])*fraction) * left
		out[i][1] += (a[1] + (b[1]-a[1])*fraction) * right
		at, left, right = at+speed, left+leftSlope, right+rightSlope
	}
	t.at = at
	return true
}

// cross finds the edge, at the end of the sound or of what is held.
func (t *tape) cross() bool {
	if back, end := uint64(t.back)<<32, uint64(t.end)<<32; t.at >= end {
		if !t.loop || end == 0 {
			return false
		}
		t.at = back + (t.at-back)%(end-back)
	}
	if index := int(t.at >> 32); index != t.edgeAt {
		t.edge, t.edgeAt = [2]Sample{t.sample(index)}, index
		if index+1 < t.end {
			t.edge[1] = t.sample(index + 1)
		} else if t.loop {
			t.edge[1] = t.sample(t.back)
		}
	}
	return true
}

func (t *tape) sample(index int) Sample {
	if index < t.heldAt || index >= t.heldAt+len(t.held) {
		t.held, t.heldAt = t.held[:min(streamSamples, t.end-index)], index
		t.stream.read(t.held, index)
	}
	return t.held[index-t.heldAt]
}
