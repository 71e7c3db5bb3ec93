// joinCode returns a stream that undoes splitCode, in split.go, which explains it.
function joinCode() {
	const HEAD = 0, OPS = 1, SIZES = 2, LOCALS = 3, OFFSETS = 4, SMALL = 5, LARGE = 6, CALLS = 7, PLACES = 8, TABLES = 9, STREAMS = 10;
	const LENGTHS = 4 * (STREAMS + 1), at = new Int32Array(STREAMS);
	let input, out, end = 0, depth, place;

	// pass copies a number from a stream, and returns it.
	function pass(stream) {
		let value = 0, shift = 0, byte;
		do value |= ((byte = out[end++] = input[at[stream]++]) & 127) << shift;
		while (shift += 7, byte > 127);
		return value;
	}
	function move(stream, size) {
		while (size-- > 0) out[end++] = input[at[stream]++];
	}
	// take reads one of Go's signed varints.
	function take(stream) {
		const start = end, value = pass(stream);
		end = start;
		return (value >>> 1) ^ -(value & 1);
	}
	// write needs a limit of 64 for a signed number, and otherwise 128.
	function write(value, limit) {
		for (; value >= limit; value >>= 7) out[end++] = value | 128;
		out[end++] = value;
	}

	function instruction(number) {
		const op = out[end++] = input[at[OPS]++];
		switch (op) {
		case 0x02: case 0x03: case 0x04: depth++; return move(OPS, 1);
		case 0x0b: return depth--;
		case 0x0c: case 0x0d: return write(depth - take(OPS), 128);
		case 0x0e: for (let n = pass(TABLES), label = 0; n >= 0; n--) write(label += take(TABLES), 128); return;
		case 0x10: return pass(CALLS);
		case 0x11: pass(OPS); return pass(OPS);
		case 0x20: case 0x21: case 0x22: return pass(LOCALS);
		case 0x23: case 0x24: case 0x3f: case 0x40: return pass(OPS);
		case 0x41: case 0x42: return pass(SMALL);
		case 0x43: return move(LARGE, 4);
		case 0x44: return move(LARGE, 8);
		case 0xe1: case 0xe2: out[end - 1] = op - 0xa0; return pass(LARGE);
		case 0xe3: out[end - 1] = 0x42; return write((number << 16) + (place += take(PLACES)), 64);
		case 0xe4: out[end - 1] = 0x41; return write(place += take(PLACES), 64);
		case 0xfc: { const sub = pass(OPS); return sub >= 10 && sub <= 11 && move(OPS, 12 - sub); }
		}
		if (op >= 0xe5) {
			out[end - 1] = 0x20 + ((op - 0xe5) >> 1);
			out[end++] = (op - 0xe5) & 1;
		} else if (op >= 0x28 && op <= 0x3e) {
			pass(OPS);
			pass(OFFSETS);
		}
	}

	function body(number) {
		const last = pass(SIZES) + end;
		for (let n = 2 * pass(SIZES); n > 0; n--) pass(SIZES);
		for (depth = place = 0; end < last; ) instruction(number);
	}

	function join(lengths, to) {
		for (let s = 0, start = 0; s < STREAMS; start += lengths[s++]) at[s] = start;
		to.enqueue(input.slice(at[HEAD], at[OPS]));
		out = new Uint8Array(lengths[STREAMS]);
		for (let number = 0x1000; end < out.length; ) body(number++);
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
					input = out = null;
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
