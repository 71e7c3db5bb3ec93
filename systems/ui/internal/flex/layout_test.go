package flex

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
)

type noContent struct{}

func (noContent) HeightFor(int32, float32) float32 { return 0 }

func TestChildrenOfARowNeverOverlapAndFillItIfOneGrows(t *testing.T) {
	size := rapid.Float32Range(0, 300)
	proptest.Check(t, func(t *rapid.T) {
		var tree Tree
		tree.Reset(100+size.Draw(t, "width"), 100)
		tree.Boxes[0].Flow, tree.Boxes[0].Gap = Row, 3
		for range rapid.IntRange(1, 8).Draw(t, "children") {
			b := &tree.Boxes[tree.Add(0)]
			b.Natural = size.Draw(t, "natural")
			b.Narrowest = min(b.Natural, size.Draw(t, "narrowest"))
			b.Grow = float32(rapid.IntRange(0, 3).Draw(t, "grow"))
			b.Length[X].Max = float32(rapid.IntRange(0, 3).Draw(t, "max") * 40)
		}
		tree.Boxes[tree.Add(0)].Grow = 1
		tree.Layout(noContent{})

		end := float32(-3)
		for _, b := range tree.Boxes[1:] {
			if b.Pos[X] < end+3-0.1 || b.Size[X] < 0 || b.Length[X].Max > 0 && b.Size[X] > b.Length[X].Max {
				t.Fatalf("a box is at %v with the width %v, after one that ends at %v", b.Pos[X], b.Size[X], end)
			}
			end = b.Pos[X] + b.Size[X]
		}
		if width := tree.Boxes[0].Size[X]; end < width-0.1 || end > width+0.1 {
			t.Fatalf("the children end at %v in a row of %v", end, width)
		}
	})
}
