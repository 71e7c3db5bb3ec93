package gltf

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Mark is a named time in a clip, in seconds.
type Mark struct {
	Name string
	Time float32
}

// marksIn reads an animation's extras, which may be anything. Under "marks", each name has a time or a list of them.
func marksIn(extras json.RawMessage) (marks []Mark) {
	var given struct{ Marks map[string]json.RawMessage }
	if json.Unmarshal(extras, &given) != nil {
		return nil
	}
	for name, value := range given.Marks {
		times := []float32{0}
		if string(value) == "null" || json.Unmarshal(value, &times[0]) != nil && json.Unmarshal(value, &times) != nil {
			continue
		}
		for _, time := range times {
			marks = append(marks, Mark{name, time})
		}
	}
	slices.SortFunc(marks, func(a, b Mark) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Name, b.Name)) })
	return marks
}
