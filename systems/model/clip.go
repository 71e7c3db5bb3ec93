package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/render/gltf"
	"github.com/peteca-engine/peteca/systems/animate"
)

// makeClips builds a rig with a joint for each node. Each morph weight that a clip moves
// is the X of one more joint, so that weights fade and layer just as bones do.
func (m *Model) makeClips() {
	if len(m.Data.Clips) == 0 {
		return
	}
	var joints []animate.Joint
	for _, i := range m.order {
		node := &m.Data.Nodes[i]
		joint := animate.Joint{Parent: animate.NoJoint, Rest: restOf(node), Upper: true}
		if node.Parent != gltf.None {
			joint.Parent = m.nodes[node.Parent].joint
		}
		joints = append(joints, joint)
	}
	for _, clip := range m.Data.Clips {
		var tracks []animate.Track
		for _, channel := range clip.Channels {
			plan := &m.nodes[channel.Node]
			if channel.Property != gltf.Weights {
				plan.moved, plan.uneven = true, plan.uneven || channel.Property == gltf.Scale && isUneven(channel.Values)
				tracks = append(tracks, trackOf(channel, plan.joint, 0, channel.Width))
				continue
			}
			if plan.weights == 0 {
				plan.weights = len(joints)
				for _, weight := range m.Data.Nodes[channel.Node].Weights {
					joints = append(joints, animate.Joint{Parent: animate.NoJoint, Rest: components.At(weight, 0, 0), Upper: true})
				}
			}
			for target := range channel.Width {
				tracks = append(tracks, trackOf(channel, plan.weights+target, target, 1))
			}
		}
		made := animate.NewClip(tracks...)
		for _, mark := range clip.Marks {
			made.Marks = append(made.Marks, animate.Mark{Name: mark.Name, At: mark.Time})
		}
		m.clips = append(m.clips, made)
	}
	m.rig = animate.NewRig(joints...)
}

// trackOf returns a track of some of the numbers in each of a channel's values.
func trackOf(c gltf.Channel, joint, first, count int) animate.Track {
	properties := [...]animate.Property{gltf.Position: animate.Position, gltf.Rotation: animate.Rotation, gltf.Scale: animate.Scale, gltf.Weights: animate.Position}
	interpolations := [...]animate.Interpolation{gltf.Linear: animate.Linear, gltf.Step: animate.Step, gltf.Cubic: animate.Cubic}
	values := make([]mgl32.Vec4, len(c.Values)/c.Width)
	for i := range values {
		copy(values[i][:count], c.Values[i*c.Width+first:])
	}
	return animate.Track{Joint: joint, Property: properties[c.Property], Interpolation: interpolations[c.Interpolation], Times: c.Times, Values: values}
}
