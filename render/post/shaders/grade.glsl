// See post.Grade. params holds the factors of contrast and of saturation, and the table's side.
uniform vec3 gain;
uniform sampler2D table;

vec3 lookUp(vec3 c, float side) {
	c *= side - 1.0;
	float slice = floor(c.b);
	vec2 at = vec2((slice * side + c.r + 0.5) / (side * side), (c.g + 0.5) / side);
	return mix(textureLod(table, at, 0.0).rgb, textureLod(table, at + vec2(1.0 / side, 0.0), 0.0).rgb, c.b - slice);
}

vec4 effect(vec4 color, vec2 uv) {
	if (color.a == 0.0) {
		return color;
	}
	vec3 c = (color.rgb / color.a * gain - 0.5) * params.x + 0.5;
	c = clamp(mix(vec3(dot(c, vec3(0.299, 0.587, 0.114))), c, params.y), 0.0, 1.0);
	if (params.z > 0.0) {
		c = lookUp(c, params.z);
	}
	return vec4(c * color.a, color.a);
}
