package docs

type (
	Scores struct{ All []int }
	Stats  struct{ Partidas int }
	Health struct{ Points int }
)
