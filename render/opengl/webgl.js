// The browser's half of driver_js.go. This is the body of a function, which returns the driver, or
// a string that says why there is none.
"use strict";

const canvas = globalThis.document?.getElementById("peteca");
if (!canvas) return 'the page has no canvas with the id "peteca": call web.Open first';
const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, powerPreference: "high-performance" });
if (!gl) return "this browser has no WebGL2: update it, or turn on its hardware acceleration";

const kinds = ["Buffer", "VertexArray", "Texture", "Framebuffer", "Renderbuffer", "Program"]; // as objectKind
const objects = [null]; // by the names that Go gives out
const locations = []; // for each program, its uniforms
let uniforms = []; // those of the program in use
let generation = 0;

canvas.addEventListener("webglcontextlost", (event) => event.preventDefault()); // which asks for it back
canvas.addEventListener("webglcontextrestored", () => generation++);

// Three views of the queue, and the word at which the arguments of the running call start.
let bytes, words, floats, at;
const payload = (args, size) => bytes.subarray(4 * (at + args), 4 * (at + args) + size);

const queued = {
	create: (kind, name) => (objects[name] = gl["create" + kinds[kind]]()),
	destroy(kind, name) {
		gl["delete" + kinds[kind]](objects[name]);
		objects[name] = null;
	},
	useProgram(program) {
		gl.useProgram(objects[program]);
		uniforms = locations[program];
	},
	uniform1i: (location, value) => gl.uniform1i(uniforms[location] ?? null, value),
	uniform4fv: (location, count) => gl.uniform4fv(uniforms[location] ?? null, floats, at + 2, count),
	uniformFloats: (location, count) => gl["uniform" + count + "fv"](uniforms[location] ?? null, floats, at + 2, count),

	bindVertexArray: (array) => gl.bindVertexArray(objects[array]),
	bindBuffer: (target, buffer) => gl.bindBuffer(target, objects[buffer]),
	bufferData: (target, size, usage) => gl.bufferData(target, payload(3, size), usage),
	enableAttribute(location, divisor) {
		gl.enableVertexAttribArray(location);
		gl.vertexAttribDivisor(location, divisor);
	},
	vertexAttribPointer: (location, size, kind, normalized, stride, offset) =>
		gl.vertexAttribPointer(location, size, kind, normalized !== 0, stride, offset),

	bindTexture(unit, texture) {
		gl.activeTexture(gl.TEXTURE0 + unit);
		gl.bindTexture(gl.TEXTURE_2D, objects[texture]);
	},
	texParameter: (name, value) => gl.texParameteri(gl.TEXTURE_2D, name, value),
	texImage: (internal, width, height, format, kind) =>
		gl.texImage2D(gl.TEXTURE_2D, 0, internal, width, height, 0, format, kind, null),
	texSubImage: (x, y, width, height) =>
		gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, payload(4, 4 * width * height)),
	texFloats: (width, height) => gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, floats, at + 2),
	generateMipmap: () => gl.generateMipmap(gl.TEXTURE_2D),

	bindFramebuffer: (target, framebuffer) => gl.bindFramebuffer(target, objects[framebuffer]),
	framebufferTexture: (attachment, texture) =>
		gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, objects[texture], 0),
	framebufferStorage(attachment, renderbuffer, internal, samples, width, height) {
		gl.bindRenderbuffer(gl.RENDERBUFFER, objects[renderbuffer]);
		gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, internal, width, height);
		gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, objects[renderbuffer]);
	},
	noColorBuffer() {
		gl.drawBuffers([gl.NONE]);
		gl.readBuffer(gl.NONE);
	},
	blit: (x0, y0, x1, y1, toX0, toY0, toX1, toY1, mask, filter) =>
		gl.blitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1, mask, filter),

	setEnabled: (capability, on) => (on ? gl.enable(capability) : gl.disable(capability)),
	viewport: (x, y, width, height) => gl.viewport(x, y, width, height),
	scissor: (x, y, width, height) => gl.scissor(x, y, width, height),
	blendFunc: (source, destination) => gl.blendFunc(source, destination),
	depthFunc: (test) => gl.depthFunc(test),
	depthMask: (write) => gl.depthMask(write !== 0),
	cullFace: (face) => gl.cullFace(face),
	clear(mask) {
		gl.clearColor(floats[at + 1], floats[at + 2], floats[at + 3], floats[at + 4]);
		gl.clear(mask);
	},
	drawTriangle: () => gl.drawArrays(gl.TRIANGLES, 0, 3),
	drawElements: (first, count) => gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, 4 * first),
	drawInstanced: (count, copies) => gl.drawElementsInstanced(gl.TRIANGLES, count, gl.UNSIGNED_INT, 0, copies),
};
const byCode = Object.values(queued);

function readPixels(width, height) {
	const rgba = new Uint8Array(4 * width * height);
	gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
	return rgba;
}

return {
	codeOf: (name) => Object.keys(queued).indexOf(name),
	reserve(size) {
		bytes = new Uint8Array(size);
		words = new Int32Array(bytes.buffer);
		floats = new Float32Array(bytes.buffer);
		return bytes;
	},
	run(end) {
		const w = words;
		for (let i = 0; i < end; i += w[i + 1]) {
			at = i + 2;
			byCode[w[i]](w[at], w[at + 1], w[at + 2], w[at + 3], w[at + 4], w[at + 5], w[at + 6], w[at + 7], w[at + 8], w[at + 9]);
		}
	},

	generation: () => (gl.isContextLost() ? -1 : generation),
	getInteger: (name) => gl.getParameter(name) ?? 0,
	getError: () => gl.getError(),
	framebufferStatus: () => gl.checkFramebufferStatus(gl.FRAMEBUFFER),
	readPixels,

	// link returns null, or the compiler's log.
	link(name, vertex, fragment) {
		if (gl.isContextLost()) return "the context is lost";
		const program = objects[name];
		const shaders = [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]].map(([stage, source]) => {
			const shader = gl.createShader(stage);
			gl.shaderSource(shader, source);
			gl.compileShader(shader);
			gl.attachShader(program, shader);
			return shader;
		});
		gl.linkProgram(program);
		locations[name] = [];
		const log = gl.getProgramParameter(program, gl.LINK_STATUS)
			? null
			: [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)].join("\n");
		shaders.forEach((shader) => gl.deleteShader(shader)); // they live on while they are attached
		return log;
	},
	uniformLocation(program, name) {
		const location = gl.getUniformLocation(objects[program], name);
		return location ? locations[program].push(location) - 1 : -1;
	},
};
