// The lock of the pointer.

const [freePointer, keepLock, lockNow] = [0, 1, 2];
let lockOwed = false; // asked for, and not yet granted
let lockKept = false; // the game still wants it

const isLocked = () => document.pointerLockElement === root;

// A refusal is no error: a browser gives none for a second or so after Escape.
async function requestLock() {
	try {
		await root.requestPointerLock();
	} catch {}
}

function freeLock() {
	lockOwed = lockKept = false;
	if (isLocked()) document.exitPointerLock();
}

function setLock(request) {
	if (request === freePointer) return freeLock();
	if (request === keepLock || isLocked()) return;
	lockOwed = lockKept = true;
	requestLock();
}

// Safari grants it only within the handler of a click.
on(root, "click", () => lockOwed && requestLock());
on(window, "keydown", (event) => event.key === "Escape" && freeLock());
on(window, "blur", freeLock);

on(document, "pointerlockchange", () => {
	lockOwed = false;
	if (isLocked() && !lockKept) return freeLock();
	host.lock(isLocked());
	if (isLocked() || !lockKept) return;
	lockKept = false;
	if (!document.hasFocus()) return;
	// The browser has kept to itself the Escape that ended the lock.
	host.key("Escape", press);
	host.key("Escape", release);
});

on(root, "mousemove", (event) => isLocked() && host.motion(event.movementX, event.movementY));
