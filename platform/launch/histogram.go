package launch

import (
	"maps"
	"math"
	"slices"
	"time"
)

const bucketsPerMillisecond = 100

// histogram counts frame times, in memory that does not grow with the length of a run.
type histogram struct {
	buckets map[int64]int
	count   int
}

func (h *histogram) add(took time.Duration) {
	if h.buckets == nil {
		h.buckets = map[int64]int{}
	}
	h.buckets[int64(took*bucketsPerMillisecond/time.Millisecond)+1]++
	h.count++
}

// milliseconds returns the time that a share of the frames stayed within.
func (h *histogram) milliseconds(share float64) float64 {
	left := int(math.Ceil(share * float64(h.count)))
	for _, bucket := range slices.Sorted(maps.Keys(h.buckets)) {
		if left -= h.buckets[bucket]; left <= 0 {
			return float64(bucket) / bucketsPerMillisecond
		}
	}
	return 0
}
