package gltf

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

func (r *reader) readSkins() error {
	for i, given := range r.doc.Skins {
		skin, err := r.readSkin(given)
		if err != nil {
			return in("skins", i, err)
		}
		r.model.Skins = append(r.model.Skins, skin)
	}
	return nil
}

func (r *reader) readSkin(given skinJSON) (skin Skin, err error) {
	if skin.Joints, err = indicesIn(r.doc.Nodes, "nodes", given.Joints); err != nil {
		return skin, fmt.Errorf("joints: %w", err)
	}
	skin.InverseBinds = slices.Repeat([]mgl32.Mat4{mgl32.Ident4()}, len(skin.Joints))
	if given.InverseBindMatrices == nil {
		return skin, nil
	}
	a, err := r.accessor(given.InverseBindMatrices, "MAT4")
	if err != nil {
		return skin, fmt.Errorf("inverseBindMatrices: %w", err)
	}
	if a.count < len(skin.Joints) {
		return skin, fmt.Errorf("it has %d inverse bind matrices, for %d joints", a.count, len(skin.Joints))
	}
	for i := range skin.InverseBinds {
		if !a.read(i, skin.InverseBinds[i][:]) {
			return skin, a.notFinite(i)
		}
	}
	return skin, nil
}

// maxInfluenceSets is how many JOINTS_n, of four joints each, are searched for a vertex's strongest four.
const maxInfluenceSets = 4

type influenceSet struct{ joints, weights *accessor }

func (g *geometry) influenceSets() (sets []influenceSet, err error) {
	for n := range maxInfluenceSets {
		var set influenceSet
		if set.joints, err = g.attribute(g.given.Attributes, fmt.Sprint("JOINTS_", n), "VEC4"); set.joints == nil {
			return sets, err
		}
		if set.weights, err = g.attribute(g.given.Attributes, fmt.Sprint("WEIGHTS_", n), "VEC4"); set.weights == nil {
			return sets, err
		}
		set.weights = set.weights.unit()
		sets = append(sets, set)
	}
	return sets, nil
}

// readInfluences returns the palette. It holds only the joints that the primitive
// uses, so a skin may have more than a renderer takes at once.
func (g *geometry) readInfluences() (palette []int, err error) {
	sets, err := g.influenceSets()
	if err != nil || len(sets) == 0 {
		return nil, err
	}
	places := map[uint32]uint8{}
	g.mesh.Influences = make([]render.Influence, len(g.picks))
	for i, pick := range g.picks {
		joints, weights := strongest(sets, int(pick))
		g.mesh.Influences[i].Weights = weights
		for k, joint := range joints {
			if weights[k] == 0 {
				continue
			}
			place, seen := places[joint]
			if !seen {
				if len(palette) == render.MaxJoints {
					return nil, fmt.Errorf("it is bound to more than the limit of %d joints: split the mesh", render.MaxJoints)
				}
				if joint > maxValues {
					return nil, errors.New("JOINTS_0: a joint is out of range")
				}
				place = uint8(len(palette))
				places[joint], palette = place, append(palette, int(joint))
			}
			g.mesh.Influences[i].Joints[k] = place
		}
	}
	return palette, nil
}

// strongest returns the four joints that move a vertex most, with weights that add up to 1.
func strongest(sets []influenceSet, vertex int) (joints [4]uint32, weights [4]float32) {
	for _, set := range sets {
		var given [4]float32
		set.weights.read(vertex, given[:])
		for k, weight := range given {
			if weakest := slices.Index(weights[:], slices.Min(weights[:])); weight > weights[weakest] {
				joints[weakest], weights[weakest] = set.joints.whole(vertex, k), weight
			}
		}
	}
	sum := float64(weights[0]) + float64(weights[1]) + float64(weights[2]) + float64(weights[3])
	if sum == 0 { // or the vertex would fall to the origin
		return [4]uint32{sets[0].joints.whole(vertex, 0)}, [4]float32{1}
	}
	for k := range weights {
		weights[k] = float32(float64(weights[k]) / sum)
	}
	return joints, weights
}
