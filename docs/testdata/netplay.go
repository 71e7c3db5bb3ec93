package docs

type Ballot struct{ Levels [4]uint8 }
