//go:build !amd64

package wide

const hasAssembly = false

func accelerateAVX2(v, pull, keep []Twist)                      { accelerate(v, pull, keep) }
func advanceAVX2(shift, v []Twist, h float32)                   { advance(shift, v, h) }
func prepareAVX2(b []Batch, n int, m []Mobility)                { prepare(b, n, m) }
func warmAVX2(b []Batch, n int, v []Twist)                      { warm(b, n, v) }
func pushAVX2(b []Batch, n int, v []Twist, s *Softness)         { push(b, n, v, s) }
func relaxAVX2(b []Batch, n int, v, shift []Twist, s *Softness) { relax(b, n, v, shift, s) }
