// A batch of meshes. The formulas are those of render.MeshBatch, render.Lighting and render.Shadow.

uniform vec4 u_scene[21];
#define VIEW_ROW(i) u_scene[i]
#define SUN_ROW(i) u_scene[4 + i]
#define SKY_LIGHT u_scene[7].rgb
#define GROUND_LIGHT u_scene[8].rgb
#define SUN_LIGHT u_scene[9].rgb
#define TO_SUN u_scene[10].xyz
#define SHADOW_BIAS u_scene[10].w
#define FOG_PLANE u_scene[11]
#define FOG_COLOR u_scene[12].rgb
#define EYE u_scene[13]
#define HALF_SHADOW_TEXEL u_scene[14].xy
#define LIGHT_TILES u_scene[14].zw
#define MAP_PLACE(i) u_scene[15 + 2 * i] // xyz + w*(v_shadow) is a place from the middle of this map
#define MAP_CELL(i) u_scene[16 + 2 * i] // its middle in the texture, its side over the first's, and its bias

uniform vec4 u_draw[7];
#define BASE_COLOR u_draw[0]
#define EMISSIVE_COLOR u_draw[1].rgb
#define ALPHA_CUTOFF u_draw[1].w
#define UV_ROW(i) u_draw[2 + i].xyz
#define NORMAL_SIGN u_draw[2].w
#define SHADOW_OFFSET u_draw[3].w
#define EFFECT_PARAMS u_draw[4]
#define FRAME_TIME u_draw[5].x
#define FIRST_JOINT u_draw[5].y
#define JOINT_COUNT u_draw[5].z
#define SURFACE u_draw[6] // metalness, roughness, occlusion and the normals' scale

// Light is known for each vertex, but for the sun's share where shadows or toon bands vary it.
#define LIGHT_BY_PIXEL (WITH_POINTS == 1 || WITH_PHYSICAL == 1)
#define SUN_BY_PIXEL ((WITH_SHADOW == 1 || WITH_TOON == 1) && WITH_PHYSICAL == 0)
#define TEXTURED (WITH_TEXTURE == 1 || WITH_EMISSIVE_TEXTURE == 1)
// The tone map and the glow are applied to each vertex where that gives the same pixels.
#define TONE_BY_PIXEL (LIGHT_BY_PIXEL || TEXTURED || (WITH_GLARE == 1 && WITH_FACETS == 0))
#define NEEDS_UV (TEXTURED || WITH_NORMAL_TEXTURE == 1 || WITH_SURFACE_TEXTURE == 1 || WITH_EFFECT == 1)
#define NEEDS_PLACE (LIGHT_BY_PIXEL || WITH_EFFECT == 1)
#define NEEDS_ALPHA (WITH_MASK == 1 || WITH_BLEND == 1)

// Browsers emulate flat values slowly on Direct3D and Metal.
#if WITH_FACETS && !defined(GL_ES)
#define SHADED flat VARYING
#else
#define SHADED VARYING
#endif

SHADED vec3 v_color; // out of the sun; if LIGHT_BY_PIXEL, before any light
#if WITH_POINTS && !WITH_PHYSICAL
SHADED vec3 v_shade; // linear
#endif
#if SUN_BY_PIXEL
SHADED vec3 v_sun; // what the full sun adds to v_color or, with point lights, to v_shade
#endif
#if WITH_TOON
VARYING float v_facing;
#endif
#if WITH_SHADOW
VARYING vec3 v_shadow;
#endif
#if WITH_WIDER_SHADOW
SHADED vec3 v_lift;
#endif
#if WITH_FOG
VARYING float v_fog;
#endif
#if NEEDS_ALPHA
VARYING float v_alpha;
#endif
#if NEEDS_UV
VARYING vec2 v_uv;
#endif
#if NEEDS_PLACE
VARYING vec3 v_position;
SHADED vec3 v_normal;
#endif
#if WITH_POINTS
VARYING vec3 v_clip; // x, y and w
#endif

STEADY vec3 s_fog, s_glow, s_sky, s_ground, s_sun, s_toSun;
STEADY vec4 s_eye, s_surface, s_place0, s_place1, s_place2, s_cell0, s_cell1, s_cell2;
STEADY vec2 s_halfTexel, s_tiles;
STEADY float s_cutoff;

void setSteady() {
#if SETS_STEADY
	s_fog = COPY(FOG_COLOR);
	s_glow = COPY(EMISSIVE_COLOR);
	s_cutoff = COPY(ALPHA_CUTOFF);
	s_surface = COPY(SURFACE);
	s_sky = COPY(SKY_LIGHT);
	s_ground = COPY(GROUND_LIGHT);
	s_sun = COPY(SUN_LIGHT);
	s_toSun = COPY(TO_SUN);
	s_eye = COPY(EYE);
	s_place0 = COPY(MAP_PLACE(0));
	s_place1 = COPY(MAP_PLACE(1));
	s_place2 = COPY(MAP_PLACE(2));
	s_cell0 = COPY(MAP_CELL(0));
	s_cell1 = COPY(MAP_CELL(1));
	s_cell2 = COPY(MAP_CELL(2));
	s_halfTexel = COPY(HALF_SHADOW_TEXEL);
	s_tiles = COPY(LIGHT_TILES);
#endif
}

vec3 encodeLight(vec3 light) {
	light = min(light, 16.0);
	return 1.138 * sqrt(light) - 0.138 * light;
}

vec3 hemisphere(vec3 ground, vec3 sky, float height) {
	return mix(ground, sky, height * 0.5 + 0.5);
}

vec3 unit(vec3 v) {
	return v * inversesqrt(max(dot(v, v), 1e-36));
}

// finish takes a lit colour through render.ToneMap, and adds the glow.
vec3 finish(vec3 c, vec3 glow) {
#if WITH_GLARE && WITH_LIGHT
	float sum = c.r + c.g + c.b, dim = 1.0 / max(max(c.r, c.g), max(c.b, 1.0)), lost = sum - sum * dim;
	c = mix(c * dim, vec3(1.0), lost / (lost + 9.0001 - 3.0 * sum * dim));
#endif
#if WITH_GLARE
	return min(c + glow, 1.0);
#else
	return c + glow;
#endif
}

// A table is a texture of vec4s, which has 512 entries of three in each row.
ivec2 entry(int i) {
	return ivec2(3 * (i & 511), i >> 9);
}

#if VERTEX_STAGE

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 6) in vec4 a_row0;
layout(location = 7) in vec4 a_row1;
layout(location = 8) in vec4 a_row2;
layout(location = 9) in vec4 a_tint;

#if WITH_SKIN
layout(location = 4) in vec4 a_joints;
layout(location = 5) in vec4 a_weights;
uniform sampler2D u_joints;

mat3x4 joint(float i) {
	ivec2 at = entry(int(FIRST_JOINT) + gl_InstanceID * int(JOINT_COUNT) + int(min(i, JOINT_COUNT - 1.0)));
	return mat3x4(texelFetch(u_joints, at, 0), texelFetch(u_joints, at + ivec2(1, 0), 0), texelFetch(u_joints, at + ivec2(2, 0), 0));
}

mat3x4 skin() {
#if WITH_RIGID_SKIN
	return joint(a_joints.x);
#else
	return joint(a_joints.x) * a_weights.x + joint(a_joints.y) * a_weights.y +
		joint(a_joints.z) * a_weights.z + joint(a_joints.w) * a_weights.w;
#endif
}
#endif

void shadeVertex(vec3 n) {
	vec3 shade = hemisphere(GROUND_LIGHT, SKY_LIGHT, n.y);
	float facing = dot(n, TO_SUN);
#if WITH_TOON
	v_facing = facing;
	vec3 lit = shade + SUN_LIGHT;
#else
	vec3 lit = shade + SUN_LIGHT * max(facing, 0.0);
#endif
#if !LIGHT_BY_PIXEL
#if WITH_LIGHT
	shade = v_color * encodeLight(shade);
	lit = v_color * encodeLight(lit);
#else
	lit = v_color;
#endif
#if !TONE_BY_PIXEL
	shade = finish(shade, EMISSIVE_COLOR);
	lit = finish(lit, EMISSIVE_COLOR);
#endif
#endif
#if SUN_BY_PIXEL
	v_sun = lit - shade;
#else
	shade = lit;
#endif
#if !LIGHT_BY_PIXEL
	v_color = shade;
#elif !WITH_PHYSICAL
	v_shade = shade;
#endif
}

void main() {
	// The columns of m are the rows of the transform.
	mat3x4 m = mat3x4(a_row0, a_row1, a_row2);
#if WITH_SKIN
	m = mat4(skin()) * m;
#endif
	vec4 p = vec4(vec4(a_position, 1.0) * m, 1.0);
	vec3 n = a_normal * mat3(cross(m[1].xyz, m[2].xyz), cross(m[2].xyz, m[0].xyz), cross(m[0].xyz, m[1].xyz));
	n = NORMAL_SIGN * unit(n);
	gl_Position = p * mat4(VIEW_ROW(0), VIEW_ROW(1), VIEW_ROW(2), VIEW_ROW(3));

	vec4 base = BASE_COLOR;
#if !AS_SILHOUETTE
	base *= a_tint * (a_color == vec4(0.0) ? vec4(1.0) : a_color);
#endif
	v_color = base.rgb;
	shadeVertex(n);
	mat3x4 toSun = mat3x4(SUN_ROW(0), SUN_ROW(1), SUN_ROW(2));
#if WITH_WIDER_SHADOW
	v_shadow = p * toSun * 0.5;
	v_lift = vec4(n * SHADOW_OFFSET, 0.0) * toSun * 0.5;
#elif WITH_SHADOW
	v_shadow = vec4(p.xyz + n * SHADOW_OFFSET, 1.0) * toSun * 0.5 + 0.5;
	v_shadow.z -= SHADOW_BIAS;
#endif
#if WITH_FOG
	v_fog = dot(FOG_PLANE, p);
#endif
#if NEEDS_ALPHA
	v_alpha = base.a;
#endif
#if NEEDS_UV
	v_uv = vec2(dot(UV_ROW(0), vec3(a_uv, 1.0)), dot(UV_ROW(1), vec3(a_uv, 1.0)));
#endif
#if NEEDS_PLACE
	v_position = p.xyz;
	v_normal = n;
#endif
#if WITH_POINTS
	v_clip = gl_Position.xyw;
#endif
	setSteady();
}

#else

uniform sampler2D image;
uniform sampler2D u_second; // the emissive texture
out vec4 o_color;

#if WITH_EFFECT
float time;
vec4 params;
vec3 position;
vec3 normal;
vec4 effect(vec4 color, vec2 uv);
#endif

#if WITH_SHADOW
uniform highp sampler2DShadow u_shadow;

float shadowAt(vec3 at, vec2 fromMiddle) {
#if WITH_SOFT_SHADOW
	vec3 step = vec3(s_halfTexel, 0.0), other = vec3(step.x, -step.y, 0.0);
	float visibility = 0.25 * (texture(u_shadow, at + step) + texture(u_shadow, at + other) +
		texture(u_shadow, at - other) + texture(u_shadow, at - step));
#else
	float visibility = texture(u_shadow, at);
#endif
	return max(visibility, min(20.0 * max(abs(fromMiddle.x), abs(fromMiddle.y)) - 9.0, 1.0));
}
#endif

#if WITH_WIDER_SHADOW
bool inMap(vec3 s) {
	return max(max(abs(s.x), abs(s.y)), abs(s.z)) < 0.45;
}

float sunVisibility() {
	vec3 first = v_shadow + v_lift;
	vec3 second = v_shadow * s_place1.w + s_place1.xyz + 2.0 * v_lift;
	vec3 third = v_shadow * s_place2.w + s_place2.xyz + 2.0 * v_lift;
	vec3 s = inMap(first) ? first : inMap(second) ? second : third;
	vec4 cell = inMap(first) ? s_cell0 : inMap(second) ? s_cell1 : s_cell2;
	return shadowAt(vec3(cell.xy + s.xy * cell.z * vec2(2.0 / 3.0, 1.0), s.z + 0.5 - cell.w), s.xy);
}
#elif WITH_SHADOW
float sunVisibility() {
	return shadowAt(v_shadow, v_shadow.xy * s_place0.w + s_place0.xy);
}
#else
float sunVisibility() {
	return 1.0;
}
#endif

#if WITH_PHYSICAL
uniform sampler2D u_normals;
uniform sampler2D u_surface;

vec3 m_toEye, m_diffuse, m_mirror;
float m_spread;

float fifthPower(float x) {
	return x * x * x * x * x;
}

// reflected returns how much of the light that arrives from l goes to the eye.
vec3 reflected(vec3 n, vec3 l) {
	vec3 h = unit(l + m_toEye);
	float nl = max(dot(n, l), 0.0), nv = max(dot(n, m_toEye), 0.0), nh = clamp(dot(n, h), 0.0, 1.0);
	float a2 = m_spread * m_spread, d = nh * nh * (a2 - 1.0) + 1.0;
	float gloss = a2 / (d * d * (2.0 * mix(2.0 * nl * nv, nl + nv, m_spread) + 0.0001));
	return nl * (m_diffuse + mix(m_mirror, vec3(1.0), fifthPower(1.0 - max(dot(m_toEye, h), 0.0))) * gloss);
}
#else
float reflected(vec3 n, vec3 l) {
	return max(dot(n, l), 0.0);
}
#endif

#if WITH_POINTS
// It starts with a texel for each tile of the picture, which holds the range of its lights' entries.
uniform sampler2D u_lights;

vec3 pointLights(vec3 n) {
	vec2 cell = floor(clamp(v_clip.xy * (0.5 / v_clip.z) + 0.5, 0.0, 0.9999) * s_tiles);
	int tile = int(cell.y * s_tiles.x + cell.x);
	ivec2 range = ivec2(texelFetch(u_lights, ivec2(tile & 1023, tile >> 10), 0).xy);
	vec3 sum = vec3(0.0);
	if (range.x == range.y) {
		return sum;
	}
	// llvmpipe runs the whole body of a loop in the turn that ends it, so the test comes last.
	for (int i = range.x;; i++) {
		ivec2 at = entry(i);
		vec4 place = texelFetch(u_lights, at, 0); // w is 1/range^2
		vec4 color = texelFetch(u_lights, at + ivec2(1, 0), 0); // a is 1 for an inverse square
		vec3 l = place.xyz - v_position;
		float squared = max(dot(l, l), 1e-12), near = inversesqrt(squared), left = max(1.0 - squared * place.w, 0.0);
		float arrives = left * (color.a > 0.5 ? (2.0 - left) * near * near : left);
		l *= near;
#if WITH_SPOTS
		float cone = clamp(dot(texelFetch(u_lights, at + ivec2(2, 0), 0), vec4(l, 1.0)), 0.0, 1.0);
		arrives *= cone * cone;
#endif
		sum += color.rgb * (arrives * reflected(n, l));
		if (i + 1 >= range.y) {
			break;
		}
	}
	return sum;
}
#endif

#if WITH_PHYSICAL
vec3 bentNormal() {
	vec3 n = unit(v_normal);
#if WITH_NORMAL_TEXTURE
	vec3 px = dFdx(v_position), py = dFdy(v_position);
	vec2 ux = dFdx(v_uv), uy = dFdy(v_uv);
	float turn = sign(ux.x * uy.y - uy.x * ux.y);
	vec3 alongU = (px * uy.y - py * ux.y) * turn, alongV = (py * ux.x - px * uy.x) * turn;
	vec3 tangent = unit(alongU - n * dot(n, alongU)), bitangent = cross(n, tangent);
	vec3 k = texture(u_normals, v_uv).rgb * 2.0 - 1.0;
	n = unit((tangent * k.r + bitangent * (dot(bitangent, alongV) > 0.0 ? -k.g : k.g)) * s_surface.w + n * max(k.b, 0.001));
#endif
	return n;
}

vec3 litColor(vec3 c) {
	vec3 surface = vec3(1.0, s_surface.yx);
#if WITH_SURFACE_TEXTURE
	surface *= texture(u_surface, v_uv).rgb;
#endif
	float rough = max(surface.g, 0.12), metal = surface.b;
	c = (1.138 - sqrt(1.295044 - 0.552 * min(c, 1.0))) / 0.276;
	c *= c;
	m_toEye = unit(s_eye.xyz - v_position * s_eye.w);
	m_diffuse = c * (0.96 - 0.96 * metal);
	m_mirror = mix(vec3(0.04), c, metal);
	m_spread = rough * rough;

	vec3 n = bentNormal();
	float y = reflect(-m_toEye, unit(mix(n, m_toEye, 0.5 * m_spread))).y;
	vec3 sharp = mix(s_ground * (0.6 - 0.6 * y), s_sky * (1.6 - 0.9 * y), clamp(y / (2.0 * m_spread + 0.02) + 0.5, 0.0, 1.0));
	vec3 mirror = mix(m_mirror, max(m_mirror, 1.0 - rough), fifthPower(1.0 - clamp(dot(n, m_toEye), 0.0, 1.0)));
	vec3 light = (m_diffuse * hemisphere(s_ground, s_sky, n.y) + mirror * mix(sharp, hemisphere(s_ground, s_sky, y), rough)) * mix(1.0, surface.r, s_surface.z);
	light += s_sun * sunVisibility() * reflected(n, s_toSun);
#if WITH_POINTS
	light += pointLights(n);
#endif
	return encodeLight(max(light, 0.0));
}
#else
vec3 litColor(vec3 c) {
#if WITH_POINTS
	vec3 light = v_shade + pointLights(unit(v_normal));
#else
	vec3 light = c;
#endif
#if SUN_BY_PIXEL
	float sun = sunVisibility();
#if WITH_TOON
	sun *= 0.55 * clamp(v_facing * 16.0, 0.0, 1.0) + 0.45 * clamp((v_facing - 0.4) * 16.0, 0.0, 1.0);
#endif
	light += v_sun * sun;
#endif
#if WITH_POINTS
	light = c * encodeLight(max(light, 0.0));
#endif
	return light;
}
#endif

void main() {
	setSteady();
	vec3 pattern = vec3(1.0), glow = s_glow;
	float alpha = 1.0;
#if NEEDS_ALPHA
	alpha = v_alpha;
#endif
#if WITH_TEXTURE
	vec4 texel = texture(image, v_uv);
	pattern = min(texel.rgb, texel.a) * (1.0 / max(texel.a, 1e-4));
#if NEEDS_ALPHA
	alpha *= texel.a;
#endif
#endif
#if WITH_PHYSICAL
	vec3 rgb = litColor(v_color * pattern);
#else
	vec3 rgb = litColor(v_color) * pattern;
#endif
#if WITH_EMISSIVE_TEXTURE
	glow *= texture(u_second, v_uv).rgb;
#endif
#if TONE_BY_PIXEL
	rgb = finish(rgb, glow);
#endif
#if WITH_MASK
	if (alpha < s_cutoff) {
		discard;
	}
	alpha = 1.0;
#endif
	vec4 color = vec4(rgb * alpha, alpha);
#if WITH_EFFECT
	time = FRAME_TIME;
	params = EFFECT_PARAMS;
	position = v_position;
	normal = normalize(v_normal);
	color = effect(color, v_uv);
#endif
#if WITH_ADD
	color.a = 0.0; // so that it adds, and fog fades it to nothing
#endif
#if WITH_FOG
	color.rgb = mix(color.rgb, s_fog * color.a, clamp(v_fog, 0.0, 1.0));
#endif
	o_color = color;
}

#endif
