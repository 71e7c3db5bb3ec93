// One direction of a Gaussian blur, over the filled corner of a texture.

uniform vec4 u_draw[4];
#define TEXEL u_draw[0].xy
#define LAST_TEXEL u_draw[0].zw
#define DIRECTION u_draw[1].xy
#define WEIGHTS u_draw[2]
#define OFFSETS u_draw[3]

STEADY vec2 s_texel, s_last, s_near, s_middle, s_far;
STEADY vec4 s_weights;

void setSteady() {
#if SETS_STEADY
	s_texel = COPY(TEXEL);
	s_last = COPY(LAST_TEXEL);
	s_weights = COPY(WEIGHTS);
	s_near = COPY(DIRECTION * OFFSETS.y);
	s_middle = COPY(DIRECTION * OFFSETS.z);
	s_far = COPY(DIRECTION * OFFSETS.w);
#endif
}

#if VERTEX_STAGE

void main() {
	gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
	setSteady();
}

#else

uniform sampler2D u_second;
out vec4 o_color;

vec4 tap(vec2 uv) {
	return texture(u_second, min(uv, s_last));
}

vec4 pair(vec2 uv, vec2 offset) {
	return tap(uv + offset) + tap(uv - offset);
}

void main() {
	setSteady();
	vec2 uv = gl_FragCoord.xy * s_texel;
	o_color = tap(uv) * s_weights.x + pair(uv, s_near) * s_weights.y + pair(uv, s_middle) * s_weights.z + pair(uv, s_far) * s_weights.w;
}

#endif
