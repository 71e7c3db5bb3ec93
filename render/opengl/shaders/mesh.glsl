// A batch of meshes. The formulas are those of render.MeshBatch, render.Lighting and render.Shadow.

uniform vec4 u_scene[13 + 2 * POINT_LIGHTS];
#define VIEW_ROW(i) u_scene[i]
#define SUN_ROW(i) u_scene[4 + i]
#define SKY_LIGHT u_scene[7].rgb
#define GROUND_LIGHT u_scene[8].rgb
#define SUN_LIGHT u_scene[9].rgb
#define TO_SUN u_scene[10].xyz
#define SHADOW_BIAS u_scene[10].w
#define FOG_PLANE u_scene[11]
#define FOG_COLOR u_scene[12].rgb
#define HALF_SHADOW_TEXEL u_scene[12].w
#define POINT_PLACE(i) u_scene[13 + 2 * i] // w is 1/range^2
#define POINT_COLOR(i) u_scene[14 + 2 * i].rgb

uniform vec4 u_draw[6];
#define BASE_COLOR u_draw[0]
#define EMISSIVE_COLOR u_draw[1].rgb
#define ALPHA_CUTOFF u_draw[1].w
#define UV_ROW(i) u_draw[2 + i].xyz
#define NORMAL_SIGN u_draw[2].w
#define SHADOW_OFFSET u_draw[3].w
#define EFFECT_PARAMS u_draw[4]
#define FRAME_TIME u_draw[5].x

// The sun's share is known for each vertex unless shadows or toon bands vary it within a triangle.
#define SUN_BY_PIXEL (WITH_SHADOW == 1 || WITH_TOON == 1)
#define NEEDS_UV (WITH_TEXTURE == 1 || WITH_EMISSIVE_TEXTURE == 1 || WITH_EFFECT == 1)
#define NEEDS_PLACE (POINT_LIGHTS > 0 || WITH_EFFECT == 1)
#define NEEDS_ALPHA (WITH_MASK == 1 || WITH_BLEND == 1)

// Browsers emulate flat values slowly on Direct3D and Metal.
#if WITH_FACETS && !defined(GL_ES)
#define SHADED flat VARYING
#else
#define SHADED VARYING
#endif

SHADED vec3 v_color; // out of the sun; with point lights, before any light
#if POINT_LIGHTS > 0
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
VARYING vec3 v_normal;
#endif

vec3 encodeLight(vec3 light) {
	light = min(light, 16.0);
	return 1.138 * sqrt(light) - 0.138 * light;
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
layout(std140) uniform Joints {
	vec4 u_joints[768];
};

vec4 skinRow(int row) {
	ivec4 at = 3 * ivec4(a_joints) + row;
#if WITH_RIGID_SKIN
	return u_joints[at.x];
#else
	return u_joints[at.x] * a_weights.x + u_joints[at.y] * a_weights.y +
		u_joints[at.z] * a_weights.z + u_joints[at.w] * a_weights.w;
#endif
}
#endif

void shadeVertex(vec3 n) {
	vec3 shade = mix(GROUND_LIGHT, SKY_LIGHT, n.y * 0.5 + 0.5);
	float facing = dot(n, TO_SUN);
#if WITH_TOON
	v_facing = facing;
	vec3 lit = shade + SUN_LIGHT;
#else
	vec3 lit = shade + SUN_LIGHT * max(facing, 0.0);
#endif
#if POINT_LIGHTS > 0 && SUN_BY_PIXEL
	v_shade = shade;
	v_sun = lit - shade;
#elif POINT_LIGHTS > 0
	v_shade = lit;
#elif SUN_BY_PIXEL
	v_sun = v_color * (encodeLight(lit) - encodeLight(shade));
	v_color *= encodeLight(shade);
#else
	v_color *= encodeLight(lit);
#endif
}

void main() {
	// The columns of m are the rows of the transform.
	mat3x4 m = mat3x4(a_row0, a_row1, a_row2);
#if WITH_SKIN
	m = mat4(skinRow(0), skinRow(1), skinRow(2), vec4(0.0, 0.0, 0.0, 1.0)) * m;
#endif
	vec4 p = vec4(vec4(a_position, 1.0) * m, 1.0);
	vec3 n = a_normal * mat3(cross(m[1].xyz, m[2].xyz), cross(m[2].xyz, m[0].xyz), cross(m[0].xyz, m[1].xyz));
	n *= NORMAL_SIGN * inversesqrt(max(dot(n, n), 1e-36));
	mat3x4 toSun = mat3x4(SUN_ROW(0), SUN_ROW(1), SUN_ROW(2));
#if AS_CASTER
	gl_Position = vec4(p * toSun, 1.0);
#else
	gl_Position = p * mat4(VIEW_ROW(0), VIEW_ROW(1), VIEW_ROW(2), VIEW_ROW(3));
#endif

	vec4 base = BASE_COLOR;
#if !AS_SILHOUETTE
	base *= a_tint * (a_color == vec4(0.0) ? vec4(1.0) : a_color);
#endif
	v_color = base.rgb;
#if WITH_LIGHT
	shadeVertex(n);
#endif
#if WITH_SHADOW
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

float sunVisibility() {
#if WITH_SOFT_SHADOW
	vec3 step = vec3(HALF_SHADOW_TEXEL, -HALF_SHADOW_TEXEL, 0.0);
	float visibility = 0.25 * (texture(u_shadow, v_shadow + step.xxz) + texture(u_shadow, v_shadow + step.xyz) +
		texture(u_shadow, v_shadow + step.yxz) + texture(u_shadow, v_shadow + step.yyz));
#else
	float visibility = texture(u_shadow, v_shadow);
#endif
	vec2 fromMiddle = abs(v_shadow.xy - 0.5);
	return max(visibility, min(20.0 * max(fromMiddle.x, fromMiddle.y) - 9.0, 1.0));
}
#endif

vec3 litColor() {
#if POINT_LIGHTS > 0
	vec3 light = v_shade;
#else
	vec3 light = v_color;
#endif
#if SUN_BY_PIXEL
	float sun = 1.0;
#if WITH_SHADOW
	sun = sunVisibility();
#endif
#if WITH_TOON
	sun *= 0.55 * clamp(v_facing * 16.0, 0.0, 1.0) + 0.45 * clamp((v_facing - 0.4) * 16.0, 0.0, 1.0);
#endif
	light += v_sun * sun;
#endif
#if POINT_LIGHTS > 0
	vec3 n = v_normal * inversesqrt(max(dot(v_normal, v_normal), 1e-12));
	for (int i = 0; i < POINT_LIGHTS; i++) {
		vec3 toLight = POINT_PLACE(i).xyz - v_position;
		float squared = max(dot(toLight, toLight), 1e-12);
		float falloff = max(1.0 - squared * POINT_PLACE(i).w, 0.0);
		light += POINT_COLOR(i) * (max(dot(n, toLight), 0.0) * inversesqrt(squared) * falloff * falloff);
	}
	light = v_color * encodeLight(max(light, 0.0));
#endif
	return light;
}

void main() {
	vec3 rgb = litColor();
	float alpha = 1.0;
#if NEEDS_ALPHA
	alpha = v_alpha;
#endif
#if WITH_TEXTURE
	vec4 texel = texture(image, v_uv);
	rgb *= texel.rgb * (1.0 / max(texel.a, 1e-4));
#if NEEDS_ALPHA
	alpha *= texel.a;
#endif
#endif
#if WITH_EMISSIVE_TEXTURE
	rgb += EMISSIVE_COLOR * texture(u_second, v_uv).rgb;
#else
	rgb += EMISSIVE_COLOR;
#endif
#if WITH_MASK
	if (alpha < ALPHA_CUTOFF) {
		discard;
	}
	alpha = 1.0;
#endif
	vec4 color = vec4(min(rgb, 1.0) * alpha, alpha);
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
	color.rgb = mix(color.rgb, FOG_COLOR * color.a, clamp(v_fog, 0.0, 1.0));
#endif
	o_color = color;
}

#endif
