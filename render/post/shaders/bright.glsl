// Keeps the light of what is brighter than params.x, with no alpha.
vec4 effect(vec4 color, vec2 uv) {
	float level = max(color.r, max(color.g, color.b));
	return vec4(color.rgb * clamp((level - params.x) * params.y, 0.0, 1.0), 0.0);
}
