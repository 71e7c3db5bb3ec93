// The page round the game: it unpacks and starts it, and says what became of it. The launch
// package calls the methods that follow receive.
globalThis.petecaShell = petecaGuest.copier() ?? (() => {
	const words = petecaWords;
	const part = (id) => document.getElementById(id);
	const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
	const files = [];
	let printed = ""; // the end of the game's standard error
	let report = "";
	let unpacker = null; // until the last chunk has arrived

	function show(kind, [heading, message], actions, details = "") {
		Object.assign(part("shell"), { className: kind, hidden: false }).focus();
		part("heading").textContent = heading;
		part("message").textContent = message;
		part("actions").replaceChildren(...actions);
		part("summary").textContent = words.details;
		part("log").textContent = details;
		Object.assign(part("details"), { hidden: !details, open: kind !== "failed crashed" });
		part("progress").hidden = part("stop").hidden = true;
		part("peteca-root")?.setAttribute("inert", "");
	}

	const again = () => make("button", { textContent: words.again, onclick: () => location.reload() });

	function exited(status) {
		if (status === 0) show("ended", words.ended, [...petecaGuest.waysOut(), again(), ...files], report);
		else if (!make("canvas").getContext("webgl2")) show("failed", words.noWebGL, []);
		else if (status === 1) show("failed", words.refused, [again(), ...files], printed);
		else show("failed crashed", words.crashed, [again(), ...files], printed);
	}

	function run({ instance }, go) {
		const write = fs.writeSync;
		fs.writeSync = (fd, bytes) => {
			if (fd === 2) printed = (printed + new TextDecoder().decode(bytes)).slice(-20000);
			return write(fd, bytes);
		};
		go.exit = (status) => {
			// The timers and listeners that a crash leaves behind would each throw.
			go._scheduledTimeouts.clear();
			go._resume = () => {};
			exited(status);
		};
		go.run(instance).catch((error) => show("failed crashed", words.crashed, [again()], printed + error));
	}

	// The game is unpacked and compiled while the rest of it arrives.
	function load() {
		const go = new Go(), gzip = new DecompressionStream("gzip");
		const module = new Response(gzip.readable.pipeThrough(joinCode()), { headers: { "Content-Type": "application/wasm" } });
		unpacker = gzip.writable.getWriter();
		WebAssembly.instantiateStreaming(module, go.importObject).then(
			(loaded) => run(loaded, go),
			(error) => show("failed", words.damaged, [again()], String(error)),
		);
		addEventListener("DOMContentLoaded", () => unpacker?.abort(new Error("the page ends early")));
	}

	// fromText undoes toText, in text.go. It is in two, as a browser soon optimises a small function that it calls often.
	const digits = new Uint8Array(128).map((_, c) => c - [0, 10, 13, 60].filter((unsafe) => unsafe < c).length);
	function fromText(text, size) {
		const codes = new TextEncoder().encode(text), bytes = new Uint8Array(size + 6);
		for (let from = 0; from < codes.length; from += 7 * 256) fromCodes(codes, from, Math.min(from + 7 * 256, codes.length), bytes, digits);
		return bytes.subarray(0, size);
	}
	function fromCodes(codes, from, to, bytes, digits) {
		for (let at = (from / 7) * 6; from < to; from += 7, at += 6) {
			const both = digits[codes[from]], first = (both / 9) | 0;
			const a = ((first * 124 + digits[codes[from + 1]]) * 124 + digits[codes[from + 2]]) * 124 + digits[codes[from + 3]];
			const b = (((both - 9 * first) * 124 + digits[codes[from + 4]]) * 124 + digits[codes[from + 5]]) * 124 + digits[codes[from + 6]];
			bytes[at] = a >> 16, bytes[at + 1] = a >> 8, bytes[at + 2] = a;
			bytes[at + 3] = b >> 16, bytes[at + 4] = b >> 8, bytes[at + 5] = b;
		}
	}

	part("message").textContent = words.loading;
	if (globalThis.WebAssembly && globalThis.DecompressionStream) load();
	else show("failed", words.oldBrowser, []);

	return {
		receive(size, progress) {
			const chunk = document.currentScript.previousElementSibling;
			const shownByLoad = () => {};
			unpacker?.write(fromText(chunk.textContent, size)).catch(shownByLoad);
			chunk.remove();
			part("progress").value = 0.9 * progress;
			if (progress < 1) return;
			unpacker?.close().catch(shownByLoad);
			unpacker = null;
		},
		firstFrame() {
			part("shell").hidden = true;
			part("shell").blur();
			performance.mark("first-frame");
		},
		showStop(stop) {
			Object.assign(part("stop"), { textContent: words.stop, onclick: stop, hidden: false });
		},
		offerFile(name, bytes) {
			files.push(make("a", { textContent: "↓ " + name, download: name, href: URL.createObjectURL(new Blob([bytes])) }));
			if (name === "report.json") report = new TextDecoder().decode(bytes);
			return true;
		},
		// chooseFile calls done once, with the bytes or with what went wrong.
		chooseFile(limit, done) {
			const input = make("input", { type: "file", hidden: true, onchange: () => take(input.files[0]) });
			function take(file) {
				if (!file) return;
				show("loading", [document.title, words.loading], []);
				part("shell").ondrop = null;
				if (file.size > limit) done(`${file.name} is over the limit of ${limit >> 20} MB`);
				else file.arrayBuffer().then((bytes) => done(new Uint8Array(bytes)), (error) => done(String(error)));
			}
			part("shell").ondragover = () => false;
			part("shell").ondrop = (event) => {
				event.preventDefault();
				take(event.dataTransfer.files[0]);
			};
			show("", words.choose, [make("button", { textContent: words.open, onclick: () => input.click() }), input]);
			return true;
		},
	};
})();
