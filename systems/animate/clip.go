package animate

import (
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/vec"
)

// Clip is a keyframed movement of a [Rig]. Keep it as an [ecs.Asset].
type Clip struct {
	// Duration is in seconds.
	Duration float32
	Tracks   []Track
	// Marks each raise a [Marked] as they are passed.
	Marks []Mark
}

// NewClip returns a clip that lasts until its last key.
func NewClip(tracks ...Track) *Clip {
	clip := &Clip{Tracks: tracks}
	for _, track := range tracks {
		if n := len(track.Times); n > 0 {
			clip.Duration = max(clip.Duration, track.Times[n-1])
		}
	}
	return clip
}

// Property is the part of a joint's transform that a track moves.
type Property uint8

// The properties.
const (
	Position Property = iota
	Rotation
	Scale
	Offset // a position measured from the joint's rest
)

// Interpolation is how a track gets from one key to the next.
type Interpolation uint8

// The interpolations, as in glTF.
const (
	Linear Interpolation = iota
	Step
	Cubic // each key has three values: its slope in, itself, and its slope out
)

// Track moves one property of one joint. Before its first key and after its
// last, it holds that key's value.
type Track struct {
	Joint         int
	Property      Property
	Interpolation Interpolation
	// Times are in seconds, and rise.
	Times []float32
	// Values are x, y, z and, for a rotation's quaternion, w.
	Values []mgl32.Vec4
}

// Key is a track's value at a time in seconds.
type Key struct{ At, X, Y, Z float32 }

// Turn returns a track of rotations, in degrees: about Z, then X, then Y.
// Neighbouring keys must be less than half a turn apart.
func Turn(joint int, keys ...Key) Track {
	track := newTrack(joint, Rotation, keys)
	for i, v := range track.Values {
		q := vec.QuatEuler(mgl32.DegToRad(v[1]), mgl32.DegToRad(v[0]), mgl32.DegToRad(v[2]))
		track.Values[i] = q.V.Vec4(q.W)
	}
	return track
}

// Move returns a track of offsets from the joint's rest position.
func Move(joint int, keys ...Key) Track { return newTrack(joint, Offset, keys) }

// Resize returns a track of scales.
func Resize(joint int, keys ...Key) Track { return newTrack(joint, Scale, keys) }

func newTrack(joint int, property Property, keys []Key) Track {
	track := Track{Joint: joint, Property: property}
	for _, k := range keys {
		track.Times, track.Values = append(track.Times, k.At), append(track.Values, mgl32.Vec4{k.X, k.Y, k.Z})
	}
	return track
}

// Smooth returns a linear track as a curve through the same keys. One that
// ends where it starts is smooth across the loop too; others ease in and out.
func (t Track) Smooth() Track {
	last := len(t.Times) - 1
	if t.Interpolation != Linear || last < 1 {
		return t
	}
	var values []mgl32.Vec4
	for i, v := range t.Values {
		var slope mgl32.Vec4
		if i > 0 && i < last {
			slope = vec.Scale(t.Values[i+1].Sub(t.Values[i-1]), 1/(t.Times[i+1]-t.Times[i-1]))
		} else if vec.Distance(t.Values[0], t.Values[last]) < 1e-4 {
			slope = vec.Scale(t.Values[1].Sub(t.Values[last-1]), 1/(t.Times[1]-t.Times[0]+t.Times[last]-t.Times[last-1]))
		}
		values = append(values, slope, v, slope)
	}
	t.Interpolation, t.Times, t.Values = Cubic, slices.Clone(t.Times), values
	return t
}

// At returns the track's value at a time. The track must have a key.
func (t *Track) At(time float32) mgl32.Vec4 {
	next := sort.Search(len(t.Times), func(i int) bool { return t.Times[i] > time })
	key := max(next-1, 0)
	if next == 0 || next == len(t.Times) || t.Interpolation == Step {
		if t.Interpolation == Cubic {
			return t.Values[3*key+1]
		}
		return t.Values[key]
	}
	span := t.Times[next] - t.Times[key]
	s := (time - t.Times[key]) / span
	switch {
	case t.Interpolation == Cubic:
		from, out, in, to := t.Values[3*key+1], t.Values[3*key+2], t.Values[3*next], t.Values[3*next+1]
		return vec.AddScaled(vec.AddScaled(vec.Lerp(from, to, s*s*(3-2*s)), out, span*s*(1-s)*(1-s)), in, -span*s*s*(1-s))
	case t.Property == Rotation:
		from, to := quaternion(t.Values[key]), quaternion(t.Values[next])
		if vec.QuatDot(from, to) < 0 {
			to = vec.QuatScale(to, -1)
		}
		q := vec.QuatSlerp(from, to, s)
		return q.V.Vec4(q.W)
	}
	return vec.Lerp(t.Values[key], t.Values[next], s)
}

func quaternion(v mgl32.Vec4) mgl32.Quat { return vec.QuatNormalize(mgl32.Quat{V: v.Vec3(), W: v[3]}) }
