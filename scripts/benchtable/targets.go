package main

import "path"

// target is the most that a benchmark's figure must be, and should be. The
// figure is the ratio to the baseline, or else the value of unit, or else the
// time in milliseconds.
type target struct {
	pattern    string
	must, goal float64
	unit       string
}

var targets = []target{
	{"ECS/chunks", 1.2, 1, ""},
	{"ECS/each", 2.2, 1.3, ""},
	{"ECS/fragmented", 2.2, 1.3, ""},
	{"ECS/get", 4.5, 3, ""},
	{"ECS/create", 11, 5, ""},
	{"ECS/addremove", 6, 3, ""},
	{"ECS/delete", 5.5, 3, ""},
	{"Million", 64, 0, "MB"},
	{"Snapshot", 2, 0, ""},
	{"Physics/pile1k", 0.6, 0.35, ""},
	{"Physics/pile10k", 0.25, 0.13, ""},
	{"Physics/pyramid", 0.45, 0.22, ""},
	{"Physics/swarm", 0.7, 0.3, ""},
	{"Physics/mixed", 0.7, 0.35, ""},
	{"Physics/rays", 0.6, 0.25, ""},
	{"SolverWorkers", 0.71, 0, ""},
	{"SolverScale", 15, 0, ""},
	{"SolverMemory", 1000, 0, "B/body"},
	{"Render/sprites", 12, 4, ""},
	{"Render/meshes", 12, 5, ""},
	{"Render/glframe", 1.15, 1, ""},
	{"Soft/*", 2, 0, ""},
	{"Game/*", 0, 1, ""},
	{"LoadModel", 12, 0, ""},
	{"Chase", 15, 0, ""},
	{"Tilemap", 1.5, 0, ""},
	{"Mixer", 5, 0, "%realtime"},
}

func targetOf(name string) target {
	for _, t := range targets {
		if matched, _ := path.Match(t.pattern, name); matched {
			return t
		}
	}
	return target{}
}

func (t target) verdict(figure float64) string {
	switch {
	case figure <= t.goal && t.goal > 0:
		return "goal"
	case t.must == 0:
		return "-"
	case figure <= t.must:
		return "must"
	}
	return "**missed**"
}
