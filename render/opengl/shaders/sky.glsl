// The sky's gradient, at the far plane: see render.SkyRamp.

uniform vec4 u_draw[3];
#define RISE u_draw[0].xyz
#define HORIZON u_draw[1]
#define TOP u_draw[2]

VARYING float v_height;

#if VERTEX_STAGE

void main() {
	gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
	v_height = dot(RISE, gl_Position.xyw);
}

#else

out vec4 o_color;

void main() {
	o_color = mix(HORIZON, TOP, clamp(v_height, 0.0, 1.0));
}

#endif
