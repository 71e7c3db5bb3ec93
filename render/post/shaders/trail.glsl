// See post.Trail. Taking a step of 8 bits away keeps rounding from holding a faint ghost for ever.
uniform sampler2D before;

vec4 effect(vec4 color, vec2 uv) {
	return max(color, textureLod(before, uv, 0.0) * params.x - params.y);
}
