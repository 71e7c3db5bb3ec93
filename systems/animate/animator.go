package animate

import (
	"time"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/setting"
)

// Animator is the component that plays clips on a rig. If its entity has a
// [components.Skin], that follows the joints; so do [Node] and [Socket] entities.
type Animator struct {
	Rig ecs.Asset[Rig]
	// Base moves the whole rig. Upper plays over it, on the joints marked Upper.
	Base, Upper Layer
	// Pose is each joint's transform relative to its parent, as of this tick.
	Pose []components.Transform `ecs:"-"`
}

// Describe names its plugin.
func (*Animator) Describe() ecs.Description {
	return ecs.About[Animator]{Plugin: "animate.Plugin"}
}

// Layer plays one clip or one [Blend] at a time, and fades between them. The zero Layer
// plays nothing.
type Layer struct {
	// clips is the newest first. Four let a fade be interrupted without a jump.
	clips [4]playing `ecs:"clips"`
	// resume is the loop to go back to after a one-shot clip.
	resume ecs.Asset[Clip] `ecs:"resume"`
	fade   float32         `ecs:"fade"` // in seconds
}

type playing struct {
	clip   ecs.Asset[Clip] `ecs:"clip"` // none lets what is beneath show through
	time   float32         `ecs:"time"`
	speed  float32         `ecs:"speed"`
	weight float32         `ecs:"weight"` // over all the older ones
	mode   mode            `ecs:"mode"`
	// other is mixed into the clip, by a share.
	other partner `ecs:"other"`
	share float32 `ecs:"share"`
}

func (p *playing) loops() bool { return p.mode == looping || p.mode == blending }

type mode uint8

const (
	looping mode = iota
	once
	holding
	blending
)

// Play fades to a clip and loops it. If that clip is looping already nothing
// changes, so Play can be called in every tick. During a one-shot clip it
// chooses what follows. The zero clip fades the layer out.
func (l *Layer) Play(clip ecs.Asset[Clip], fade time.Duration) {
	l.resume = clip
	if now := l.clips[0]; now.mode != once && (now.clip != clip || now.mode != looping) {
		l.start(clip, looping, float32(fade.Seconds()))
	}
}

// PlayOnce fades to a clip from its start. At its end the layer publishes
// [Ended], and fades back to the clip last given to Play, if any.
func (l *Layer) PlayOnce(clip ecs.Asset[Clip], fade time.Duration) {
	l.start(clip, once, float32(fade.Seconds()))
}

// Hold fades to a clip, and rests on its last frame until another is played.
// Like Play, it can be called in every tick.
func (l *Layer) Hold(clip ecs.Asset[Clip], fade time.Duration) {
	if now := l.clips[0]; now.clip != clip || now.mode != holding {
		l.start(clip, holding, float32(fade.Seconds()))
	}
}

func (l *Layer) start(clip ecs.Asset[Clip], mode mode, fade float32) {
	copy(l.clips[1:], l.clips[:])
	l.clips[0], l.fade = playing{clip: clip, speed: 1, mode: mode}, fade
}

// Clip returns the clip that is playing or fading in.
func (l *Layer) Clip() ecs.Asset[Clip] { return l.clips[0].clip }

// Time returns how many seconds into its clip the layer is.
func (l *Layer) Time() float32 { return l.clips[0].time }

// Seek jumps to a time in the clip: to keep a crowd out of step, say.
func (l *Layer) Seek(seconds float32) { l.clips[0].time = seconds }

// Speed returns how fast the current clip plays.
func (l *Layer) Speed() float32 { return l.clips[0].speed }

// SetSpeed sets how fast the current clip plays: to match strides to the
// ground, say. Each clip starts at 1.
func (l *Layer) SetSpeed(speed float32) { l.clips[0].speed = speed }

// Ended is the event of a clip from [Layer.PlayOnce] reaching its end.
type Ended struct {
	Entity ecs.Entity
	Clip   ecs.Asset[Clip]
}

// Node makes an entity's Transform that of a joint, relative to the joint's
// parent. Give the entities the same tree as the rig.
type Node struct {
	Animator ecs.Entity
	Joint    int
}

// Describe has it bring a Transform.
func (*Node) Describe() ecs.Description {
	return ecs.About[Node]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "animate.Plugin"}
}

// Socket makes a child of an animator's entity ride on a joint, as a hat or a
// tool does. Offset, unless zero, places it relative to the joint.
type Socket struct {
	Joint  int
	Offset components.Transform
}

// Describe has it bring a Transform.
func (*Socket) Describe() ecs.Description {
	return ecs.About[Socket]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "animate.Plugin"}
}

func (a *Animator) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Finite("Base.SetSpeed", a.Base.clips[0].speed)
	check.Finite("Base.Seek", a.Base.clips[0].time)
	check.Finite("Upper.SetSpeed", a.Upper.clips[0].speed)
	check.Finite("Upper.Seek", a.Upper.clips[0].time)
	check.Finite("Base.Blend", a.Base.clips[0].share)
	check.Finite("Upper.Blend", a.Upper.clips[0].share)
	return check.Passes(w, entity, "animate.Animator")
}
