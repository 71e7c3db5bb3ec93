package storage_test

import (
	"fmt"

	"github.com/peteca-engine/peteca/platform/storage"
)

func ExampleMigrate() {
	type v1 struct{ Best int }
	type v2 struct{ Scores []int }
	format := storage.Format[v2]{Name: "scores", Version: 2, Migrations: map[int]storage.Migration{
		1: storage.Migrate(func(old v1) v2 { return v2{Scores: []int{old.Best}} }),
	}}

	var scores v2
	err := format.Decode([]byte(`{"version": 1, "data": {"Best": 1070}}`), &scores)
	fmt.Println(scores, err)
	// Output: {[1070]} <nil>
}
