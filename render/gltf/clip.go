package gltf

import (
	"cmp"
	"fmt"
	"slices"
)

func (r *reader) readClips() error {
	taken := map[string]bool{}
	for i := range r.doc.Animations {
		given := &r.doc.Animations[i]
		clip := Clip{Name: given.Name, Marks: marksIn(given.Extras)}
		if clip.Name == "" {
			clip.Name = fmt.Sprint("clip ", i)
		}
		for taken[clip.Name] {
			clip.Name = fmt.Sprint(clip.Name, " ", i)
		}
		taken[clip.Name] = true
		for j, target := range given.Channels {
			channel, err := r.readChannel(given, target)
			var channels []Channel
			if err == nil && len(channel.Times) > 0 {
				channels, err = r.spread(channel)
			}
			if err != nil {
				return in("animations", i, in("channels", j, err))
			}
			clip.Channels = append(clip.Channels, channels...)
		}
		clip.startAtZero()
		r.model.Clips = append(r.model.Clips, clip)
	}
	return nil
}

// startAtZero drops the time before the first key. Blender's frames begin at 1, and
// a cycle would stand still for that long in each lap.
func (c *Clip) startAtZero() {
	if !slices.ContainsFunc(c.Channels, func(c Channel) bool { return len(c.Times) > 1 }) { // a pose
		return
	}
	start := slices.MinFunc(c.Channels, func(a, b Channel) int { return cmp.Compare(a.Times[0], b.Times[0]) }).Times[0]
	for i := range c.Marks {
		c.Marks[i].Time -= max(start, 0)
	}
	for i := 0; i < len(c.Channels) && start > 0; i++ {
		times := slices.Clone(c.Channels[i].Times) // which channels may share
		for k := range times {
			times[k] -= start
		}
		c.Channels[i].Times = times
	}
}

// readChannel returns a channel with no keys for one that targets nothing known, such as an extension's.
func (r *reader) readChannel(animation *animationJSON, given channelJSON) (c Channel, err error) {
	property := slices.Index([]string{Position: "translation", Rotation: "rotation", Scale: "scale", Weights: "weights"}, given.Target.Path)
	if c.Node, err = optionalIn(r.doc.Nodes, "nodes", given.Target.Node); c.Node == None || property < 0 {
		return c, err
	}
	shape := "VEC3"
	switch c.Property, c.Width = Property(property), 3; c.Property {
	case Rotation:
		shape, c.Width = "VEC4", 4
	case Weights:
		morphed := c.Node
		if copies := r.copies[c.Node]; len(copies) > 0 {
			morphed = copies[0]
		}
		if shape, c.Width = "SCALAR", len(r.model.Nodes[morphed].Weights); c.Width == 0 {
			return c, nil
		}
	}
	index, err := indexIn(animation.Samplers, "samplers", given.Sampler)
	if err != nil {
		return c, err
	}
	sampler, perKey := animation.Samplers[index], c.Width
	switch sampler.Interpolation {
	case "", "LINEAR":
	case "STEP":
		c.Interpolation = Step
	case "CUBICSPLINE":
		c.Interpolation, perKey = Cubic, 3*perKey
	default:
		return c, in("samplers", index, fmt.Errorf("there is no interpolation %.20q", sampler.Interpolation))
	}
	if c.Times, err = r.floats(sampler.Input, "SCALAR"); err != nil {
		return c, fmt.Errorf("input: %w", err)
	}
	if c.Values, err = r.floats(sampler.Output, shape); err != nil {
		return c, fmt.Errorf("output: %w", err)
	}
	switch {
	case !slices.IsSorted(c.Times):
		return c, fmt.Errorf("input: the times in accessors[%v] go backwards", *sampler.Input)
	case len(c.Values) != len(c.Times)*perKey:
		return c, fmt.Errorf("output: accessors[%v] has %d numbers, and %d keys need %d", *sampler.Output, len(c.Values), len(c.Times), len(c.Times)*perKey)
	}
	return c, nil
}

func (r *reader) floats(reference *integer, shape string) ([]float32, error) {
	a, err := r.accessor(reference, shape)
	if err != nil {
		return nil, err
	}
	return a.floats()
}
