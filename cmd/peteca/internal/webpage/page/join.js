// joinCode returns a stream that undoes splitCode, in split.go, which explains it.
function joinCode() {
	const HEAD = 0, OPS = 1, SIZES = 2, LOCALS = 3, OFFSETS = 4, SMALL = 5, LARGE = 6, CALLS = 7, PLACES = 8, TABLES = 9, LABELS = 10, STREAMS = 11;
	const LENGTHS = 4 * (STREAMS + 1), at = new Int32Array(STREAMS);
	let input;

	// What follows each opcode, and what it stands for. A number below STREAMS is the stream of its one operand.
	const NOTHING = 11, LOCAL = 12, ACCESS = 13, OPEN = 14, CLOSE = 15, UNWIND = 16, PLACE = 17, RARE = 18;
	const kinds = new Uint8Array(256).fill(NOTHING).fill(OPEN, 0x02, 0x05).fill(CLOSE, 0x0b, 0x0c).fill(LABELS, 0x0c, 0x0e)
		.fill(RARE, 0x0e, 0x0f).fill(CALLS, 0x10, 0x11).fill(RARE, 0x11, 0x12).fill(LOCALS, 0x20, 0x23).fill(OPS, 0x23, 0x25)
		.fill(ACCESS, 0x28, 0x3f).fill(OPS, 0x3f, 0x41).fill(SMALL, 0x41, 0x43).fill(RARE, 0x43, 0x45).fill(LARGE, 0xe1, 0xe3)
		.fill(PLACE, 0xe3, 0xe5).fill(UNWIND, 0xe5, 0xe6).fill(LOCAL, 0xe6, 0xec).fill(RARE, 0xfc, 0xfd);
	const opcodes = kinds.map((_, op) => op);
	opcodes.set([0x41, 0x42, 0x42, 0x41, 0x0d, 0x20, 0x20, 0x21, 0x21, 0x22, 0x22], 0xe1);

	// These take where to write and return where they stopped, as a shared variable would be several times slower.
	function pass(input, out, end, stream) {
		let from = at[stream];
		while ((out[end++] = input[from++]) > 127);
		at[stream] = from;
		return end;
	}
	function move(input, out, end, stream, size) {
		while (size-- > 0) out[end++] = input[at[stream]++];
		return end;
	}
	// write needs a limit of 64 for a signed number, and otherwise 128.
	function write(out, end, value, limit) {
		for (; value >= limit; value >>= 7) out[end++] = value | 128;
		out[end++] = value;
		return end;
	}
	function peek(input, from) {
		let value = 0, shift = 0;
		for (; input[from] > 127; shift += 7) value |= (input[from++] & 127) << shift;
		return value | (input[from] << shift);
	}
	// take reads one of Go's signed varints.
	function take(input, stream) {
		const value = peek(input, at[stream]);
		while (input[at[stream]++] > 127);
		return (value >>> 1) ^ -(value & 1);
	}

	function rare(input, out, end, op) {
		if (op === 0x11) return pass(input, out, pass(input, out, end, OPS), OPS);
		if (op === 0x43 || op === 0x44) return move(input, out, end, LARGE, 4 << (op - 0x43));
		const stream = op === 0xfc ? OPS : TABLES, first = peek(input, at[stream]);
		end = pass(input, out, end, stream);
		if (op === 0xfc) return move(input, out, end, OPS, first === 10 || first === 11 ? 12 - first : 0);
		for (let n = first, label = 0; n >= 0; n--) end = write(out, end, label += take(input, TABLES), 128);
		return end;
	}

	function body(input, out, end, number) {
		const last = peek(input, at[SIZES]) + (end = pass(input, out, end, SIZES));
		for (let n = 1 + 2 * peek(input, at[SIZES]); n > 0; n--) end = pass(input, out, end, SIZES);
		for (let depth = 0, place = 0; end < last; ) {
			const op = input[at[OPS]++], kind = kinds[op];
			out[end++] = opcodes[op];
			if (kind === NOTHING) continue;
			if (kind === LOCAL) out[end++] = op & 1;
			else if (kind < STREAMS) end = pass(input, out, end, kind);
			else if (kind === ACCESS) (out[end++] = input[at[OPS]++]), (end = pass(input, out, end, OFFSETS));
			else if (kind === OPEN) (out[end++] = input[at[OPS]++]), depth++;
			else if (kind === CLOSE) depth--;
			else if (kind === UNWIND) end = write(out, end, depth - 1, 128);
			else if (kind === PLACE) end = write(out, end, (op === 0xe3 ? number << 16 : 0) + (place += take(input, PLACES)), 64);
			else end = rare(input, out, end, op);
		}
		return end;
	}

	function join(lengths, to) {
		for (let s = 0, start = 0; s < STREAMS; start += lengths[s++]) at[s] = start;
		to.enqueue(input.slice(at[HEAD], at[OPS]));
		const out = new Uint8Array(lengths[STREAMS]);
		for (let number = 0x1000, end = 0; end < out.length; ) end = body(input, out, end, number++);
		to.enqueue(out);
	}

	let filled = 0, lengths;
	input = new Uint8Array(LENGTHS);
	return new TransformStream({
		transform(bytes, to) {
			while (input) {
				const part = bytes.subarray(0, input.length - filled);
				input.set(part, filled);
				bytes = bytes.subarray(part.length);
				if ((filled += part.length) < input.length) return;
				if (lengths) {
					join(lengths, to);
					input = null;
				} else {
					lengths = new Uint32Array(input.buffer);
					input = new Uint8Array(lengths.subarray(0, STREAMS).reduce((a, b) => a + b));
					filled = 0;
				}
			}
			to.enqueue(bytes);
		},
	});
}
