// The quads of a canvas: see render.Quad and render.Batch.

uniform vec4 u_draw[3 + 2 * WITH_TILE];
#define PIXEL_TO_CLIP u_draw[0].xy
#define INTO_IMAGE (PIXEL_TO_CLIP.y > 0.0) // which is drawn upside down
#define FRAME_TIME u_draw[0].z
#define EFFECT_PARAMS u_draw[1]
#define CLIP_TO_BACKDROP u_draw[2]
#define TILE_SHARE u_draw[3]
#define IMAGE_TO_TILE u_draw[4]

VARYING vec2 v_uv;
// Browsers emulate flat values slowly on Direct3D and Metal.
#ifdef GL_ES
VARYING vec4 v_color;
#else
flat VARYING vec4 v_color;
#endif
#if WITH_BACKDROP
VARYING vec2 v_behind;
#endif
STEADY float s_intoImage;

void setSteady() {
#if SETS_STEADY
	s_intoImage = COPY(INTO_IMAGE ? 1.0 : 0.0);
#endif
}

#if VERTEX_STAGE

layout(location = 0) in vec4 a_corner; // x, y, u, v
layout(location = 1) in vec4 a_color;

void main() {
	// OpenGL's rows run up, so an edge through the centres of a row would give it to the quad above.
	// Lifting it by the rasteriser's smallest step keeps to the top-left rule.
	vec2 corner = a_corner.xy;
	if (abs(fract(corner.y) - 0.5) < 1.0 / 512.0) {
		corner.y = floor(corner.y) + 127.0 / 256.0;
	}
	gl_Position = vec4(corner * PIXEL_TO_CLIP + vec2(-1.0, INTO_IMAGE ? -1.0 : 1.0), 0.0, 1.0);
	v_uv = a_corner.zw;
	v_color = a_color;
#if WITH_BACKDROP
	v_behind = gl_Position.xy * CLIP_TO_BACKDROP.xy + CLIP_TO_BACKDROP.zw;
#endif
	setSteady();
}

#else

uniform sampler2D image;
uniform sampler2D u_second; // the blurred backdrop
out vec4 o_color;

#if WITH_EFFECT
float time;
vec4 params;
vec4 effect(vec4 color, vec2 uv);
#endif

void main() {
	setSteady();
	vec4 color = v_color;
#if WITH_TILE
	if (any(lessThan(v_uv, TILE_SHARE.xy)) || any(greaterThanEqual(v_uv, TILE_SHARE.zw))) {
		discard;
	}
	color *= textureLod(image, v_uv * IMAGE_TO_TILE.xy + IMAGE_TO_TILE.zw, 0.0);
#elif WITH_TEXTURE
	color *= textureLod(image, v_uv, 0.0);
#endif
#if WITH_BACKDROP
	vec4 blurred = texture(u_second, v_behind);
	color = vec4(blurred.rgb, mix(1.0, blurred.a, s_intoImage)) * color.a;
#endif
#if WITH_EFFECT
	time = FRAME_TIME;
	params = EFFECT_PARAMS;
	color = effect(color, v_uv);
#endif
	o_color = color;
}

#endif
