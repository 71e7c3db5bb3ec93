// One direction of a Gaussian blur, over the filled corner of a texture.

#if VERTEX_STAGE

void main() {
	gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}

#else

uniform vec4 u_draw[4];
#define TEXEL u_draw[0].xy
#define LAST_TEXEL u_draw[0].zw
#define DIRECTION u_draw[1].xy
#define WEIGHTS u_draw[2]
#define OFFSETS u_draw[3]

uniform sampler2D u_second;
out vec4 o_color;

vec4 tap(vec2 uv) {
	return texture(u_second, min(uv, LAST_TEXEL));
}

vec4 pair(vec2 uv, float offset) {
	return tap(uv + DIRECTION * offset) + tap(uv - DIRECTION * offset);
}

void main() {
	vec2 uv = gl_FragCoord.xy * TEXEL;
	o_color = tap(uv) * WEIGHTS.x + pair(uv, OFFSETS.y) * WEIGHTS.y +
		pair(uv, OFFSETS.z) * WEIGHTS.z + pair(uv, OFFSETS.w) * WEIGHTS.w;
}

#endif
