// The keyboard, the pointers and the gamepads.

const { press, release, repeat, move, cancel } = host.phases;

const heldKeys = new Set();
const pointers = new Map(); // the game's id of each pointer that is down
let releasedAt = -Infinity;

function loseFocus() {
	heldKeys.clear();
	pointers.clear();
	for (const index of gamepads.keys()) gamepads.set(index, "");
	host.blur();
}
on(window, "blur", loseFocus);

// Keys that belong to something else on the page are not the game's.
const forGame = (event) => event.target === document.body || root.contains(event.target);
const isCharacter = (key) => [...key].length === 1;

// labelOf is the character on a key, or 0. Which accent a dead key holds is not told.
const labelOf = (event) => (isCharacter(event.key) ? event.key : event.key === "Dead" ? "^" : "\0").codePointAt(0);

// Only some browsers tell the layout, and not to every frame. The others show it a key at a time.
function readLayout() {
	navigator.keyboard?.getLayoutMap?.().then((layout) => {
		if (!listening.signal.aborted) layout.forEach((key, code) => host.label(code, labelOf({ key })));
	}, () => {});
}
on(window, "focus", readLayout);
readLayout();

function isShortcut(event) {
	const picksCharacter = event.getModifierState("AltGraph") || (event.altKey && navigator.platform.startsWith("Mac"));
	return event.metaKey || ((event.ctrlKey || event.altKey) && !picksCharacter);
}

// The browser keeps its shortcuts, and Tab where the game has nothing to move the focus to.
function leftToBrowser(event) {
	if (event.target === entry && /^(Backspace|Delete|Home|End|Arrow.*)$/.test(event.key)) return false;
	if (isShortcut(event) || /^(F5|F6|F11|F12|Shift|Insert)$/.test(event.key)) return true;
	if (event.key === "Tab") return !hasControls();
	return event.target === entry && (isCharacter(event.key) || event.key === "Dead");
}

on(window, "keydown", (event) => {
	if (!forGame(event) || event.isComposing || event.keyCode === 229) return; // 229: an input method has it
	if (event.key === "Tab" && tabLeaves(event)) return;
	const code = event.code || (isCharacter(event.key) ? "" : event.key); // a phone's keys have no position
	heldKeys.add(code);
	if (isCharacter(event.key) && !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) host.label(code, labelOf(event));
	host.key(code, event.repeat ? repeat : press, labelOf(event));
	if (event.target !== entry && isCharacter(event.key) && !isShortcut(event)) host.type(event.key);
	if (!leftToBrowser(event)) event.preventDefault();
});

on(window, "keyup", (event) => {
	// macOS tells of no key that comes up while Command is down.
	for (const code of event.key === "Meta" ? [...heldKeys] : [event.code || event.key]) {
		if (heldKeys.delete(code)) host.key(code, release);
	}
});

on(window, "paste", (event) => {
	if (!forGame(event)) return;
	event.preventDefault();
	host.paste(event.clipboardData.getData("text/plain"));
});

const isFinger = (event) => event.pointerType !== "mouse" || host.touch;

function freeFinger() {
	let id = 1;
	while ([...pointers.values()].includes(id)) id++;
	return id;
}

function point(event, phase) {
	const id = pointers.get(event.pointerId) ?? (isFinger(event) ? null : 0);
	if (id !== null) host.pointer(id, phase, event.clientX, event.clientY);
	if (phase === release || phase === cancel) pointers.delete(event.pointerId);
}

// A second button of the mouse comes as a move, so the buttons are compared, whatever the event.
on(root, "pointerdown pointermove pointerup", (event) => {
	if (event.pointerId < 0) return; // a screen reader's, which a click follows
	const wasDown = pointers.has(event.pointerId);
	const down = (event.buttons & 1) !== 0;
	if (event.type === "pointerdown" && event.isTrusted && !isLocked()) root.setPointerCapture(event.pointerId);
	if (down && !wasDown && event.button === 0) {
		pointers.set(event.pointerId, isFinger(event) ? freeFinger() : 0);
		if (event.pointerType === "touch" && !touched) {
			touched = true;
			remeasure();
		}
		point(event, press);
	} else if (wasDown && !down) {
		releasedAt = event.timeStamp;
		point(event, release);
	} else if (!isLocked()) {
		point(event, move);
	}
	for (const [bit, name] of [[2, "MouseRight"], [4, "MouseMiddle"]]) {
		if (event.buttons & bit && !heldKeys.has(name)) {
			heldKeys.add(name);
			host.key(name, press);
		} else if (!(event.buttons & bit) && !isFinger(event) && heldKeys.delete(name)) {
			host.key(name, release);
		}
	}
});
on(root, "pointercancel pointerleave", (event) => isLocked() || point(event, cancel));

// Left alone, these would move the focus, open a menu, or repeat a tap as a click.
on(root, "mousedown contextmenu touchend", (event) => {
	if (event.cancelable) event.preventDefault();
	if (!document.hasFocus()) window.focus(); // in a frame
	if (!root.contains(document.activeElement)) document.activeElement?.blur(); // Tab may have left it elsewhere
});

on(root, "wheel", (event) => {
	if (event.ctrlKey) return; // a zoom
	event.preventDefault();
	const notch = [100, 3, 1][event.deltaMode]; // in pixels, lines or pages
	host.scroll(event.deltaX / notch, event.deltaY / notch);
});

const gamepads = new Map(); // what the game was last told of each, by the browser's index
const unmapped = new Set(); // the names of those that it was warned of
const padButtons = [0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 15, 13, 14]; // the standard layout's, from input.PadA on
let anyGamepad = false;
on(window, "gamepadconnected", () => (anyGamepad = true));

function padState(pad) {
	const value = (button) => pad.buttons[button]?.value ?? 0;
	const buttons = padButtons.reduce((bits, button, bit) => bits | ((value(button) > 0.5) << bit), 0);
	return [buttons, ...[0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0), value(6), value(7)];
}

function readGamepads() {
	if (!anyGamepad || !document.hasFocus()) return;
	const connected = [...navigator.getGamepads()].filter((pad) => pad?.connected);
	// Without the standard mapping, the buttons and the axes come in any order.
	const mapped = connected.filter((pad) => pad.mapping === "standard");
	for (const pad of connected) {
		if (mapped.includes(pad) || unmapped.has(pad.id)) continue;
		unmapped.add(pad.id);
		host.unmapped(pad.id);
	}
	const gone = [...gamepads.keys()].filter((index) => !mapped.some((pad) => pad.index === index));
	for (const index of gone) {
		gamepads.delete(index);
		host.gamepad(index);
	}
	for (const pad of mapped) {
		const state = padState(pad);
		if (state.join() !== gamepads.get(pad.index) || gone.length > 0) host.gamepad(pad.index, ...state);
		gamepads.set(pad.index, state.join());
	}
}
