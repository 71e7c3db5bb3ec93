// The canvas, the frame loop, and what the game knows of the device and asks of it.

const listening = new AbortController();

function on(target, types, listener) {
	for (const type of types.split(" ")) {
		target.addEventListener(type, listener, { signal: listening.signal, passive: false });
	}
}

function add(parent, tag, properties) {
	return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function place(element, x, y, width, height) {
	element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

add(document.head, "style", { textContent: css });
const root = add(document.body, "div", { id: "peteca-root", role: "main", tabIndex: 0 });
const canvas = add(root, "canvas", { id: "peteca", ariaHidden: "true" });

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarsePointer = matchMedia("(pointer: coarse)");
let touched = host.touch; // a laptop becomes a touch device when its screen is touched
let measured = null; // the window when the game was last told; null after any other change

const isTouchDevice = () => touched || coarsePointer.matches;

// No event tells of every change of the pixel ratio, so this is checked in each frame.
function measure() {
	// A phone's "Desktop site" lays the page out wider than the screen, and zooms out.
	const ratio = devicePixelRatio * Math.min(window.visualViewport?.scale || 1, 1);
	const now = `${innerWidth} ${innerHeight} ${ratio}`;
	if (now === measured) return;
	measured = now;
	const style = getComputedStyle(root);
	const safe = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom].map(parseFloat);
	const fullscreen = Boolean(document.fullscreenElement);
	host.environment(root.offsetWidth, root.offsetHeight, ratio, ...safe, isTouchDevice(), reducedMotion.matches, fullscreen);
}

const remeasure = () => (measured = null);
const resizes = new ResizeObserver(remeasure); // which a change of the safe area reaches too
resizes.observe(root);
on(reducedMotion, "change", remeasure);
on(coarsePointer, "change", remeasure);
on(document, "fullscreenchange", remeasure);
on(window, "orientationchange", remeasure);

function hide() {
	loseFocus();
	host.hide();
}
on(document, "visibilitychange", () => document.hidden && hide());
on(window, "pagehide", hide);

function frame(now) {
	if (listening.signal.aborted) return;
	measure();
	readGamepads();
	host.frame(now);
	requestAnimationFrame(frame);
}

// A refusal is no error: an iPhone has no full screen, and a desktop no orientation.
async function setFullscreen(enter, orientation) {
	try {
		if (!enter) return await document.exitFullscreen();
		await document.documentElement.requestFullscreen({ navigationUI: "hide" });
		if (orientation) await screen.orientation.lock([null, "landscape", "portrait"][orientation]);
	} catch {}
}

// The older command comes first, as it also works in a frame that lacks clipboard-write, and
// without HTTPS. Safari runs it only on a selection.
function copy(text) {
	let copied = false;
	const fill = (event) => {
		event.clipboardData.setData("text/plain", text);
		event.preventDefault();
		copied = true;
	};
	document.addEventListener("copy", fill);
	document.execCommand("copy");
	document.removeEventListener("copy", fill);
	if (!copied) navigator.clipboard?.writeText(text).catch(() => {});
}

function start() {
	measure();
	requestAnimationFrame(frame);
	return {
		mirror,
		setEntry,
		setFullscreen,
		setLock,
		setCanvasSize: (width, height) => Object.assign(canvas, { width, height }),
		setCursor: (cursor) => (root.style.cursor = ["default", "pointer", "text", "crosshair", "grab", "none"][cursor]),
		copy,
		close() {
			listening.abort();
			resizes.disconnect();
			entry.blur();
			freeLock();
			root.style.cursor = "";
		},
	};
}
