package runner

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics"
)

// CheckPhysics returns an error if an engine is not compiled in. The empty name is the default's.
func CheckPhysics(name string) error {
	switch {
	case name == "chipmunk" && defaultPhysics != name:
		return errors.New("the chipmunk physics engine is not compiled in: build with cgo and -tags chipmunk, or use -physics go")
	case name != "" && name != "chipmunk" && name != "go":
		return fmt.Errorf("there is no physics engine %q", name)
	}
	return nil
}

func (s *Runner) choosePhysics() error {
	if err := CheckPhysics(s.config.Physics); err != nil {
		return err
	}
	s.Physics = cmp.Or(s.config.Physics, defaultPhysics)
	s.engine = newEngine(s.Physics)
	if shared, ok := s.engine.(interface{ SetWorkers(int) }); ok {
		shared.SetWorkers(s.App.World.Workers())
	}
	physics.UseEngine(s.App.World, s.engine)
	return nil
}

// usesPhysics reports whether the engine matters. A recording of a game without physics plays in any build.
func (s *Runner) usesPhysics() bool {
	for timing := range s.App.Schedule.Timings() {
		if timing.System == ecs.System(physics.Step).Name() {
			return true
		}
	}
	return false
}
