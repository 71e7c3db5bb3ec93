// The sky's gradient, at the far plane: see render.SkyRamp.

uniform vec4 u_draw[3];
#define RISE u_draw[0].xyz
#define HORIZON u_draw[1]
#define TOP u_draw[2]

VARYING float v_height;
STEADY vec4 s_horizon, s_top;

void setSteady() {
#if SETS_STEADY
	s_horizon = COPY(HORIZON);
	s_top = COPY(TOP);
#endif
}

#if VERTEX_STAGE

void main() {
	gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
	v_height = dot(RISE, gl_Position.xyw);
	setSteady();
}

#else

out vec4 o_color;

void main() {
	setSteady();
	o_color = mix(s_horizon, s_top, clamp(v_height, 0.0, 1.0));
}

#endif
