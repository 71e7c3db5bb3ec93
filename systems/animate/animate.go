// Package animate plays keyframed clips on skeletons and on trees of entities,
// with cross-fades, blends, one-shot clips, marked times and an upper-body layer.
//
// Make a [Rig] and its [Clip]s, keep them as assets, and give an entity an
// [Animator]:
//
//	a := ecs.Get[animate.Animator](w, soldier)
//	a.Base.Play(walk, 200*time.Millisecond)
//	a.Upper.PlayOnce(shoot, 80*time.Millisecond)
package animate

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Plugin plays every [Animator], in the stage Late.
func Plugin(app *peteca.App) {
	app.Use(transform.Plugin)
	app.World.Register(ecs.TypeOf[Animator](), ecs.TypeOf[Node](), ecs.TypeOf[Socket]())
	app.World.OnLoad(0, func(f *ecs.File) error {
		f.Then(func() { poseAgain(app.World) })
		return nil
	})
	ecs.Attach(app.World, &scratch{})
	app.On(peteca.Late, Advance, moveNodes, moveSockets)
	app.On(peteca.First, settleSkins)
}

// scratch is working memory, which no tick reads before writing.
type scratch struct {
	beneath, sampled, other []components.Transform
}

type figure struct {
	*Animator
	Skin *components.Skin `ecs:"optional"`
}

var (
	animated = ecs.NewQuery[figure]()
	nodes    = ecs.NewQuery[struct {
		*Node
		*components.Transform
	}]()
	sockets = ecs.NewQuery[struct {
		*Socket
		*components.Transform
	}]()
)

// settleSkins runs during a pause too, or drawing would blend the last two
// poses over and over.
func settleSkins(w *ecs.World) {
	for _, skin := range ecs.Each[components.Skin](w) {
		skin.Before = append(skin.Before[:0], skin.Joints...)
	}
	for _, morph := range ecs.Each[components.Morph](w) {
		morph.Before = append(morph.Before[:0], morph.Weights...)
	}
}

// Advance is the plugin's main system. Order a system after it to read this
// tick's poses.
func Advance(w *ecs.World) {
	s, clips, delta := ecs.Attached[scratch](w), ecs.Assets[Clip](w), peteca.Clock(w).Delta
	for e, a := range animated.Each(w) {
		rig := a.Rig.Get(w)
		if !a.valid(w, e) || rig == nil {
			continue
		}
		if len(a.Pose) == 0 {
			a.Base.clips[0].weight = 1 // a new figure does not fade in from its rest
		}
		for _, layer := range [...]*Layer{&a.Base, &a.Upper} {
			layer.advance(w, e, clips, delta)
		}
		s.pose(a, rig, clips)
	}
}

// poseAgain works out the poses and skins that a saved world leaves out. A figure
// whose clips have no weight had not been posed yet.
func poseAgain(w *ecs.World) {
	s, clips := ecs.Attached[scratch](w), ecs.Assets[Clip](w)
	for _, a := range animated.Each(w) {
		if rig := a.Rig.Get(w); rig != nil && slices.ContainsFunc(a.Base.clips[:], func(p playing) bool { return p.weight > 0 }) {
			s.pose(a, rig, clips)
		}
	}
}

func (s *scratch) pose(a figure, rig *Rig, clips *ecs.AssetTable[Clip]) {
	a.Pose = a.Pose[:0]
	for _, joint := range rig.joints {
		a.Pose = append(a.Pose, joint.Rest)
	}
	s.blend(a.Pose, rig, clips, &a.Base, false)
	s.blend(a.Pose, rig, clips, &a.Upper, true)
	if a.Skin != nil {
		a.Skin.Joints = rig.skin(a.Skin.Joints[:0], a.Pose)
	}
}

// advance moves the layer's clips on, and publishes their events.
func (l *Layer) advance(w *ecs.World, e ecs.Entity, clips *ecs.AssetTable[Clip], delta float32) {
	for i := range l.clips {
		p := &l.clips[i]
		if clip := clips.Get(p.clip); clip != nil {
			from, by := p.time, float32(delta*p.speed)
			if p.time = clip.within(from+by, p.loops()); i == 0 {
				raiseMarks(w, e, p, clip, from, by)
			}
		}
		if clip := clips.Get(p.other.clip); clip != nil {
			p.other.time = clip.within(p.other.time+float32(delta*p.other.speed), true)
		}
	}
	now := &l.clips[0]
	if now.weight = min(now.weight+delta/max(l.fade, delta), 1); now.weight == 1 {
		clear(l.clips[1:])
	}
	if clip := clips.Get(now.clip); now.mode == once && (clip == nil || now.time >= clip.Duration) {
		if now.clip != 0 {
			ecs.Publish(w, Ended{e, now.clip})
		}
		l.start(l.resume, looping, l.fade)
	}
}

func (c *Clip) within(time float32, loops bool) float32 {
	if loops && c.Duration > 0 {
		return wrap(time, c.Duration)
	}
	return mgl32.Clamp(time, 0, c.Duration)
}

// blend lays a layer's clips over a pose, the oldest first.
func (s *scratch) blend(pose []components.Transform, rig *Rig, clips *ecs.AssetTable[Clip], layer *Layer, upperOnly bool) {
	s.beneath = append(s.beneath[:0], pose...)
	untouched := true
	for i := len(layer.clips) - 1; i >= 0; i-- {
		p := &layer.clips[i]
		if p.weight == 0 || untouched && clips.Get(p.clip) == nil {
			continue
		}
		untouched = false
		s.sample(rig, clips, p)
		for i, joint := range rig.joints {
			if joint.Upper || !upperOnly {
				pose[i] = pose[i].Lerp(s.sampled[i], p.weight)
			}
		}
	}
}

// sample sets sampled to what is beneath, moved by a clip and by its partner in a blend.
func (s *scratch) sample(rig *Rig, clips *ecs.AssetTable[Clip], p *playing) {
	s.sampled = append(s.sampled[:0], s.beneath...)
	if clip := clips.Get(p.clip); clip != nil {
		rig.sample(s.sampled, clip, p.time)
	}
	if other := clips.Get(p.other.clip); other != nil && p.share > 0 {
		s.other = append(s.other[:0], s.beneath...)
		rig.sample(s.other, other, p.other.time)
		for i := range s.sampled {
			s.sampled[i] = s.sampled[i].Lerp(s.other[i], p.share)
		}
	}
}

// skin appends the matrices that take a mesh from the rest to a pose.
func (r *Rig) skin(matrices []mgl32.Mat4, pose []components.Transform) []mgl32.Mat4 {
	for i, joint := range r.joints {
		m := pose[i].Matrix()
		if joint.Parent != NoJoint {
			m = vec.Mul4(matrices[joint.Parent], m)
		}
		matrices = append(matrices, m)
	}
	for i := range matrices {
		matrices[i] = vec.Mul4(matrices[i], r.unbind[i])
	}
	return matrices
}

// posed returns an entity's animator, if it has placed that joint.
func posed(w *ecs.World, e ecs.Entity, joint int) (*Animator, bool) {
	a, ok := ecs.Lookup[Animator](w, e)
	return a, ok && joint >= 0 && joint < len(a.Pose)
}

func moveNodes(w *ecs.World) {
	for _, node := range nodes.Each(w) {
		if a, ok := posed(w, node.Animator, node.Joint); ok {
			*node.Transform = a.Pose[node.Joint]
		}
	}
}

func moveSockets(w *ecs.World) {
	for e, socket := range sockets.Each(w) {
		if a, ok := posed(w, w.Parent(e), socket.Joint); ok && a.Rig.Get(w) != nil {
			place, joints := socket.Offset, a.Rig.Get(w).joints
			place.Complete()
			for joint := socket.Joint; joint != NoJoint; joint = joints[joint].Parent {
				place = a.Pose[joint].Mul(place)
			}
			*socket.Transform = place
		}
	}
}
