package opengl

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/render"
)

// Each file holds both stages, and is valid as GLSL 3.30 and as GLSL ES 3.00.
var (
	//go:embed shaders/quad.glsl
	quadSource string
	//go:embed shaders/blur.glsl
	blurSource string
	//go:embed shaders/sky.glsl
	skySource string
	//go:embed shaders/mesh.glsl
	meshSource string
)

type programKind uint8

const (
	quadProgram programKind = iota
	blurProgram
	skyProgram
	meshProgram
)

// features picks the parts of a shader that are compiled in. A rasteriser that runs on the CPU pays
// for both sides of a branch, so none is left to run time.
type features uint32

// The features, in the order of featureMacros.
const (
	withTexture features = 1 << iota
	withBackdrop
	withEmissiveTexture
	withLight
	withToon
	withShadow
	withSoftShadow
	withFog
	withSkin
	withMask
	withBlend
	withAdd
	asCaster
	asSilhouette
	withRigidSkin
	withFacets
	withPoints
	withSpots
	withPhysical
	withNormalTexture
	withSurfaceTexture
	withWiderShadow
	withGlare // a colour may pass 1
	withTile
)

const featureMacros = `WITH_TEXTURE WITH_BACKDROP WITH_EMISSIVE_TEXTURE WITH_LIGHT WITH_TOON WITH_SHADOW
	WITH_SOFT_SHADOW WITH_FOG WITH_SKIN WITH_MASK WITH_BLEND WITH_ADD AS_CASTER AS_SILHOUETTE WITH_RIGID_SKIN WITH_FACETS
	WITH_POINTS WITH_SPOTS WITH_PHYSICAL WITH_NORMAL_TEXTURE WITH_SURFACE_TEXTURE WITH_WIDER_SHADOW WITH_GLARE
	WITH_TILE`

// when returns the features if the condition holds.
func (f features) when(condition bool) features {
	if condition {
		return f
	}
	return 0
}

type programKey struct {
	kind     programKind
	features features
	custom   *render.Shader
}

// programName is a programKey by its source, so that the clones of a shader are compiled once.
type programName struct {
	kind     programKind
	features features
	custom   bool
	source   string
}

func (key programKey) name() programName {
	if key.custom == nil {
		return programName{kind: key.kind, features: key.features}
	}
	return programName{key.kind, key.features, true, key.custom.Source}
}

// program has two arrays of uniforms, so that each is set in one call: u_draw for the values of a
// draw call, and u_scene for those of a scene.
type program struct {
	id          uint32
	draw, scene int32
	err         error
	used        uint64 // the last frame that drew with it
	version     uint64 // of the u_scene that it holds
	named       []namedUniform
}

type programSet struct {
	byKey map[programName]*program
	// values is where u_draw is put together. On the stack it would escape through the driver.
	values []mgl32.Vec4
}

// use makes a program current, and sets its u_draw. A custom shader that does not compile is left
// out. The result is nil only if the built-in program does not compile either.
func (d *device) use(key programKey, values ...mgl32.Vec4) *program {
	p := d.programs.byKey[key.name()]
	if p == nil {
		p = d.build(key)
		d.programs.byKey[key.name()] = p
	}
	p.used = d.frame
	if p.err != nil {
		d.fail(p.err)
		if key.custom == nil {
			return nil
		}
		key.custom = nil
		return d.use(key, values...)
	}
	d.useProgram(p.id)
	d.programs.values = append(d.programs.values[:0], values...)
	if p.draw >= 0 {
		d.gl.uniform4fv(p.draw, bulk.Bytes(d.programs.values))
	}
	if key.custom != nil {
		d.setUniforms(p, key.custom)
	}
	return p
}

func (d *device) useProgram(id uint32) {
	if d.state.program != id {
		d.gl.useProgram(id)
		d.state.program = id
	}
}

func (d *device) build(key programKey) *program {
	p := &program{id: d.gl.create(programObject)}
	vertex, fragment := key.sources(d.gl.header(), d.gl.software())
	if err := d.gl.link(p.id, vertex, fragment); err != nil {
		p.err = compileError(key.custom, err)
		return p
	}
	if key.custom != nil {
		if p.err = d.checkPortable(key); p.err != nil {
			return p
		}
	}
	p.draw, p.scene = d.gl.uniformLocation(p.id, "u_draw"), d.gl.uniformLocation(p.id, "u_scene")
	d.useProgram(p.id)
	for unit, name := range samplerNames {
		if location := d.gl.uniformLocation(p.id, name); location >= 0 {
			d.gl.uniform1i(location, int32(unit))
		}
	}
	return p
}

// sources gives each shader the macros STEADY and SETS_STEADY. The first declares a copy of a uniform
// that pixels read, and the second says which stage fills it in. On a GPU the copy is a plain variable,
// which compiles to nothing. But llvmpipe 22 gathers each number of a uniform for each pixel, at twenty
// times the cost of a flat input, so there it comes from the vertices, by a COPY that the linker cannot undo.
func (key programKey) sources(header string, software bool) (vertex, fragment string) {
	var macros strings.Builder
	macros.WriteString(header)
	for bit, name := range strings.Fields(featureMacros) {
		fmt.Fprintf(&macros, "#define %s %d\n", name, key.features>>bit&1)
	}
	if software {
		macros.WriteString("#define STEADY flat VARYING\n#define SETS_STEADY VERTEX_STAGE\n#define COPY(v) ((v) + float(gl_VertexID < 0))\n")
	} else {
		macros.WriteString("#define STEADY\n#define SETS_STEADY (VERTEX_STAGE == 0)\n#define COPY(v) (v)\n")
	}
	effect := "#define WITH_EFFECT 0\n"
	var custom string
	if key.custom != nil {
		effect, custom = "#define WITH_EFFECT 1\n", "\n#line 1\n"+strings.TrimPrefix(key.custom.Source, "\ufeff")+"\n"
	}
	body := effect + [...]string{quadSource, blurSource, skySource, meshSource}[key.kind]
	return macros.String() + "#define VERTEX_STAGE 1\n#define VARYING out\n" + body,
		apart(macros.String()+"#define VERTEX_STAGE 0\n#define VARYING in\n", body, custom)
}

// apart joins a built-in stage and a custom shader, which may then use the names of the first's
// functions and macros for its own.
func apart(head, body, custom string) string {
	if custom == "" {
		return head + body
	}
	var renames, undefs strings.Builder
	for line := range strings.Lines(head + body) {
		words := strings.FieldsFunc(line, func(r rune) bool { return r == '(' || r <= ' ' })
		isFunction := len(words) > 2 && strings.HasPrefix(line, words[0]+" "+words[1]+"(") && words[len(words)-1] == "{"
		if isFunction && words[1] != "main" {
			fmt.Fprintf(&renames, "#define %s builtIn_%[1]s\n", words[1])
		} else if !strings.HasPrefix(line, "#define ") {
			continue
		}
		fmt.Fprintf(&undefs, "#undef %s\n", words[1])
	}
	return head + renames.String() + body + undefs.String() + custom
}

// compileError puts a compiler's first complaint on one line. Mesa writes its place as "0:7(3): ",
// NVIDIA as "0(7) : ", and the others as "ERROR: 0:7: ".
func compileError(custom *render.Shader, log error) error {
	if custom == nil {
		return fmt.Errorf("opengl: the graphics driver rejects a built-in shader: update it, or use -renderer soft: %w", log)
	}
	// Package regexp would add 100 kB to a web page.
	for text := range strings.Lines(log.Error()) {
		text, marked := strings.CutPrefix(strings.TrimSpace(text), "ERROR: ")
		place, complaint, _ := strings.Cut(text, ": ")
		if !marked {
			complaint, marked = strings.CutPrefix(strings.TrimPrefix(complaint, "preprocessor "), "error")
		}
		var file, line int
		if _, err := fmt.Sscanf(place, "%d%c%d", &file, new(rune), &line); err == nil && marked {
			return fmt.Errorf("opengl: shader %q, line %d: %s", custom.Name, line, strings.TrimLeft(complaint, ": "))
		}
	}
	return fmt.Errorf("opengl: shader %q must define vec4 effect(vec4 color, vec2 uv): %w", custom.Name, log)
}

// sweepPrograms keeps the built-in programs, which are few and slow to compile.
func (d *device) sweepPrograms() {
	for key, p := range d.programs.byKey {
		if key.custom && d.frame-p.used > idleFrames {
			d.gl.destroy(programObject, p.id)
			delete(d.programs.byKey, key)
		}
	}
}
