package gltf

import (
	"encoding/json"
	"fmt"
	"math"
)

// integer is a float because glTF lets 3 be written as 3.0, and so that sums of
// sizes from a file cannot overflow. Check one before converting it.
type integer float64

func (n integer) whole() bool { return n >= 0 && n < 1<<53 && n == integer(math.Trunc(float64(n))) }

func (n integer) String() string {
	if n.whole() {
		return fmt.Sprint(int64(n))
	}
	return fmt.Sprint(float64(n))
}

// indexIn checks a reference into the list of that name.
func indexIn[T any](list []T, name string, index *integer) (int, error) {
	switch {
	case index == nil:
		return None, fmt.Errorf("the index into %s is missing", name)
	case !index.whole() || *index >= integer(len(list)):
		return None, fmt.Errorf("%s[%v] is out of range: there are %d", name, *index, len(list))
	}
	return int(*index), nil
}

// optionalIn is indexIn for a reference that may be left out.
func optionalIn[T any](list []T, name string, index *integer) (int, error) {
	if index == nil {
		return None, nil
	}
	return indexIn(list, name, index)
}

func indicesIn[T any](list []T, name string, indices []integer) ([]int, error) {
	var checked []int
	for i := range indices {
		index, err := indexIn(list, name, &indices[i])
		if err != nil {
			return nil, err
		}
		checked = append(checked, index)
	}
	return checked, nil
}

// in puts the place before an error, if there is one.
func in(list string, index int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s[%d]: %w", list, index, err)
}

// document is the part of glTF's JSON that is read.
type document struct {
	Asset              struct{ Version, MinVersion json.RawMessage }
	ExtensionsRequired []string
	Scene              *integer
	Scenes             []struct {
		Name  string
		Nodes []integer
	}
	Extensions struct {
		Punctual struct{ Lights []lightJSON } `json:"KHR_lights_punctual"`
	}
	Nodes       []nodeJSON
	Meshes      []meshJSON
	Skins       []skinJSON
	Animations  []animationJSON
	Materials   []materialJSON
	Textures    []textureJSON
	Images      []imageJSON
	Samplers    []samplerJSON
	Accessors   []accessorJSON
	BufferViews []struct {
		Buffer                             *integer
		ByteOffset, ByteLength, ByteStride integer
	}
	Buffers []struct {
		URI        string
		ByteLength integer
	}
}

type nodeJSON struct {
	Name                                          string
	Children                                      []integer
	Mesh, Skin                                    *integer
	Matrix, Translation, Rotation, Scale, Weights []float32
	Extensions                                    struct {
		Instancing struct{ Attributes map[string]*integer } `json:"EXT_mesh_gpu_instancing"`
		Punctual   struct{ Light *integer }                 `json:"KHR_lights_punctual"`
	}
}

type meshJSON struct {
	Name       string
	Primitives []primitiveJSON
	Weights    []float32
	Extras     json.RawMessage
}

type primitiveJSON struct {
	Attributes              map[string]*integer
	Indices, Material, Mode *integer
	Targets                 []map[string]*integer
}

type skinJSON struct {
	Joints              []integer
	InverseBindMatrices *integer
}

type animationJSON struct {
	Name     string
	Extras   json.RawMessage
	Channels []channelJSON
	Samplers []struct {
		Input, Output *integer
		Interpolation string
	}
}

type channelJSON struct {
	Sampler *integer
	Target  struct {
		Node *integer
		Path string
	}
}

type materialJSON struct {
	PBR *struct {
		BaseColorFactor                 []float32
		BaseColorTexture                *textureInfoJSON
		MetallicFactor, RoughnessFactor *float32
		MetallicRoughnessTexture        *textureInfoJSON
	} `json:"pbrMetallicRoughness"`
	EmissiveFactor                                   []float32
	EmissiveTexture, NormalTexture, OcclusionTexture *textureInfoJSON
	AlphaMode                                        string
	AlphaCutoff                                      *float32
	DoubleSided                                      bool
	Extensions                                       struct {
		Unlit    *struct{}                            `json:"KHR_materials_unlit"`
		Strength *struct{ EmissiveStrength *float32 } `json:"KHR_materials_emissive_strength"`
		Glossy   *struct {
			DiffuseFactor    []float32
			DiffuseTexture   *textureInfoJSON
			GlossinessFactor *float32
		} `json:"KHR_materials_pbrSpecularGlossiness"`
	}
}

type textureInfoJSON struct {
	Index           *integer
	TexCoord        integer
	Scale, Strength *float32 // of a normal and an occlusion texture
	Extensions      struct {
		Transform *struct {
			Offset, Scale []float32
			Rotation      float64
			TexCoord      *integer
		} `json:"KHR_texture_transform"`
	}
}

type textureJSON struct {
	Sampler, Source *integer
	Extensions      struct {
		WebP struct{ Source *integer } `json:"EXT_texture_webp"`
	}
}

type imageJSON struct {
	URI        string
	BufferView *integer
}

type samplerJSON struct{ MagFilter, MinFilter, WrapS, WrapT integer }

// rangeJSON is a place in a buffer view.
type rangeJSON struct {
	BufferView                *integer
	ByteOffset, ComponentType integer
}

type accessorJSON struct {
	rangeJSON
	Normalized bool
	Count      integer
	Type       string
	Sparse     *struct {
		Count           integer
		Indices, Values rangeJSON
	}
}

// fill copies a fixed number of numbers over their defaults, if the file gives them.
func fill(into []float32, name string, given []float32) error {
	if len(given) != 0 && len(given) != len(into) {
		return fmt.Errorf("%s has %d numbers, and must have %d", name, len(given), len(into))
	}
	copy(into, given)
	return nil
}
