package wide

import "unsafe"

//go:generate go run -C ../../../../tools ./solverasm -out ../systems/physics3d/internal/wide/kernels_amd64.s wide3d

const hasAssembly = true

// The assembly moves a Twist as one vector register, and a Mobility as three halves of one.
var (
	_ [32]byte = [unsafe.Sizeof(Twist{})]byte{}
	_ [48]byte = [unsafe.Sizeof(Mobility{})]byte{}
)

//go:noescape
func accelerateAVX2(velocity, pull, keep []Twist)

//go:noescape
func advanceAVX2(shift, velocity []Twist, h float32)

//go:noescape
func prepareAVX2(batches []Batch, points int, mobility []Mobility)

//go:noescape
func warmAVX2(batches []Batch, points int, velocity []Twist)

//go:noescape
func pushAVX2(batches []Batch, points int, velocity []Twist, soft *Softness)

//go:noescape
func relaxAVX2(batches []Batch, points int, velocity, shift []Twist, soft *Softness)
