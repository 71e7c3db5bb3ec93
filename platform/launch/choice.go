package launch

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The one choice that has a flag and a field in the report of its own, in every game.
const (
	physicsChoice  = "physics"
	defaultPhysics = "go"
)

func (o *Options) setPhysics(given string) error {
	var engine string
	err := oneOf(&engine, "chipmunk", defaultPhysics)(given)
	o.choices[physicsChoice] = engine
	return err
}

func (o *Options) setChoice(given string) error {
	name, value, _ := strings.Cut(given, "=")
	if name == "" || value == "" {
		return errors.New("use NAME=VALUE")
	}
	o.choices[name] = value
	return nil
}

func choiceFlag(name, value string) string {
	if name == physicsChoice {
		return "-physics " + value
	}
	return "-choose " + name + "=" + value
}

// checkChoices refuses an answer to what the game never asked.
func (r *run) checkChoices() error {
	made := r.runner.App.Choices()
	for _, name := range slices.Sorted(maps.Keys(r.choices)) {
		if _, asked := made[name]; !asked && name != physicsChoice {
			return fmt.Errorf("-choose: the game has no choice %q; it has %q", name, slices.Sorted(maps.Keys(made)))
		}
	}
	return nil
}
