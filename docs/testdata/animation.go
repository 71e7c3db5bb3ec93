package docs

var (
	speed    float32
	footstep *audio.Sound
)
