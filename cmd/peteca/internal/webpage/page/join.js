// joinCode returns a stream that undoes splitCode, in split.go, which explains it.
function joinCode() {
	const BOOK = 0, HEAD = 1, PHRASES = 2, SIZES = 3, PLACES = 10, TABLES = 11, STREAMS = 12, OUTERMOST = 13;
	const LENGTHS = 4 * (STREAMS + 1), at = new Int32Array(STREAMS);
	let input;

	// These take where to write and return where they stopped, as a shared variable would be several times slower.
	function pass(input, out, end, stream) {
		let from = at[stream];
		while ((out[end++] = input[from++]) > 127);
		at[stream] = from;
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

	function table(input, out, end) {
		const count = peek(input, at[TABLES]);
		end = pass(input, out, end, TABLES);
		for (let n = count, label = 0; n >= 0; n--) end = write(out, end, label += take(input, TABLES), 128);
		return end;
	}

	// A phrase is five words of the book. All its room is copied, and the next is written over what it does not use.
	function body(input, book, out, view, end, number) {
		const last = peek(input, at[SIZES]) + (end = pass(input, out, end, SIZES));
		for (let n = 1 + 2 * peek(input, at[SIZES]); n > 0; n--) end = pass(input, out, end, SIZES);
		let next = at[PHRASES];
		for (let depth = 0, place = 0; end < last; ) {
			const phrase = 5 * peek(input, next), about = book[phrase + 4], operand = (about >> 8) & 255;
			while (input[next++] > 127);
			view.setInt32(end, book[phrase], true), view.setInt32(end + 4, book[phrase + 1], true);
			view.setInt32(end + 8, book[phrase + 2], true), view.setInt32(end + 12, book[phrase + 3], true);
			end += about & 255, depth += about >> 16;
			if (operand < PLACES) end = pass(input, out, end, operand);
			else if (operand === PLACES) end = write(out, end, (number << 16) + (place += take(input, PLACES)), 64);
			else if (operand === OUTERMOST) end = write(out, end, depth - 1, 128);
			else if (operand === TABLES) end = table(input, out, end);
		}
		at[PHRASES] = next;
		return end;
	}

	function join(lengths, to) {
		for (let s = 0, start = 0; s < STREAMS; start += lengths[s++]) at[s] = start;
		to.enqueue(input.slice(at[HEAD], at[PHRASES]));
		const size = lengths[STREAMS], out = new Uint8Array(size + 16), view = new DataView(out.buffer);
		const book = new Int32Array(input.buffer, 0, lengths[BOOK] / 4);
		for (let number = 0x1000, end = 0; end < size; ) end = body(input, book, out, view, end, number++);
		to.enqueue(out.subarray(0, size));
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
