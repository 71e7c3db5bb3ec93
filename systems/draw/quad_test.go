package draw

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

func anySprite(random *peteca.Rand, images []ecs.Asset[render.Image]) (components.Sprite, components.Pose) {
	s := components.Sprite{
		Image: peteca.Choose(random, images), Layer: int8(random.IntN(3)), Frame: uint16(random.IntN(5)),
		FlipX: random.Chance(0.3), Additive: random.Chance(0.3), Hidden: random.Chance(0.02),
	}
	if random.Chance(0.1) {
		s.Size = mgl32.Vec2{0.2, 3.3} // thinner than a pixel
	}
	if random.Chance(0.5) {
		s.Tint = render.Color{R: uint8(random.IntN(256)), G: uint8(random.IntN(256)), B: uint8(random.IntN(256)), A: uint8(random.IntN(256))}
	}
	at := components.At2D(random.Range(-20, 120), random.Range(-20, 120))
	pose := components.Pose{Now: at, Before: at}
	for i, number := range []*float32{
		&pose.Before.Position[0], &pose.Before.Position[1], &pose.Now.Position[2], &pose.Now.Scale[0], &pose.Before.Scale[1],
		&pose.Now.Scale[2], &pose.Now.Rotation.V[2], &pose.Before.Rotation.V[2],
	} {
		if random.Chance(0.02) || i == 0 && random.Chance(0.5) {
			*number += 0.7
		}
	}
	return s, pose
}

func TestTheFastPathOfSpritesAgreesWithItsScalarForm(t *testing.T) {
	w, random := ecs.NewWorld(), peteca.NewRand(1)
	var images []ecs.Asset[render.Image]
	for _, name := range []string{"a", "b"} {
		images = append(images, ecs.AddAsset(w, name, render.Paint(9, 7, 1, func(c *render.Canvas) { c.Circle(4, 4, 3, render.White) })))
	}
	const count = 5000
	list, poses, entities := make([]components.Sprite, count), make([]components.Pose, count), make([]ecs.Entity, count)
	for i := range list {
		list[i], poses[i] = anySprite(&random, images)
		entities[i] = ecs.Entity(7<<32 + i)
	}
	gather := func(add func(*spriteDrawer, []components.Sprite, []components.Pose, []ecs.Entity) int) (d *spriteDrawer, slow []int) {
		d = &spriteDrawer{
			canvas: &render.NewFrame(100, 100, 1.5).Canvas, images: ecs.Assets[render.Image](w), rest: 0.3, width: 150, height: 150,
			cos: 1.5, origin: mgl32.Vec2{0.3, -4.4}, gridOrigin: mgl32.Vec2{0, -4},
		}
		for i := 0; i < count; i++ {
			if i += add(d, list[i:], poses[i:], entities[i:]); i < count {
				d.rank, slow = rankOf(entities[i]), append(slow, i)
				d.add(&list[i], &poses[i])
			}
		}
		return d, slow
	}
	fast, left := gather((*spriteDrawer).addUpright)
	scalar, wantLeft := gather((*spriteDrawer).addUprightScalar)
	if !slices.Equal(left, wantLeft) || len(left) > count/2 {
		t.Errorf("it left %d sprites to the slow path, and its scalar form %d", len(left), len(wantLeft))
	}
	for i := range 3 {
		if got, want := &fast.layers[i], &scalar.layers[i]; len(want.quads) < 500 || !slices.Equal(got.quads, want.quads) || !slices.Equal(got.ranks, want.ranks) {
			t.Errorf("layer %d has %d quads, which are not the %d of the scalar form", i, len(got.quads), len(want.quads))
		}
	}
}
