package wide

//go:generate go run -C ../../../../../tools ./solverasm -out ../systems/physics/solver/internal/wide/joints_amd64.s joints

//go:noescape
func measurePinsAVX2(batches []Pins, shift []Twist, soft *Softness)

//go:noescape
func warmPinsAVX2(batches []Pins, velocity []Twist)

//go:noescape
func solvePinsAVX2(batches []Pins, velocity []Twist, pass *pinPass)

//go:noescape
func measureLinesAVX2(batches []Lines, shift []Twist, soft *Softness)

//go:noescape
func measureSpringsAVX2(batches []Lines, shift []Twist, soft *Softness)

//go:noescape
func warmLinesAVX2(batches []Lines, velocity []Twist)

//go:noescape
func pushLinesAVX2(batches []Lines, velocity []Twist)

//go:noescape
func relaxLinesAVX2(batches []Lines, velocity []Twist)
