//go:build !amd64

package wide

const hasAssembly = false

func accelerateAVX2(v, pull, keep []Twist)                      { accelerate(v, pull, keep) }
func advanceAVX2(shift, v []Twist, h float32)                   { advance(shift, v, h) }
func warmAVX2(b []Batch, n int, v []Twist)                      { warm(b, n, v) }
func pushAVX2(b []Batch, n int, v []Twist, s *Softness)         { push(b, n, v, s) }
func relaxAVX2(b []Batch, n int, v, shift []Twist, s *Softness) { relax(b, n, v, shift, s) }

func whole[B Pins | Lines](b []B) JointRun[B] { return JointRun[B]{Batches: b, Count: Width * len(b)} }

func measurePinsAVX2(b []Pins, shift []Twist, s *Softness)   { measurePins(whole(b), shift, s) }
func warmPinsAVX2(b []Pins, v []Twist)                       { warmPins(whole(b), v) }
func solvePinsAVX2(b []Pins, v []Twist, pass *pinPass)       { solvePins(whole(b), v, pass) }
func measureLinesAVX2(b []Lines, shift []Twist, s *Softness) { measureLines(whole(b), shift, s, false) }
func measureSpringsAVX2(b []Lines, shift []Twist, s *Softness) {
	measureLines(whole(b), shift, s, true)
}
func warmLinesAVX2(b []Lines, v []Twist)  { warmLines(whole(b), v) }
func pushLinesAVX2(b []Lines, v []Twist)  { solveLines(whole(b), v, false) }
func relaxLinesAVX2(b []Lines, v []Twist) { solveLines(whole(b), v, true) }
