//go:build chipmunk && cgo

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "world.h"

void *listGrow(List *list, size_t size) {
	if (list->count == list->capacity) {
		list->capacity = 2 * list->capacity + 16;
		list->items = realloc(list->items, list->capacity * size);
	}
	return (char *)list->items + size * list->count++;
}

// A debug build of Chipmunk, such as Debian's, prints a banner when its first
// space is made. Only C's stream is diverted, so Go's output is never lost.
static void swallowBanner(void) {
#if defined(__GLIBC__) || defined(__APPLE__)
	FILE *real = stdout, *sink = fopen("/dev/null", "w");
	if (!sink) return;
	stdout = sink;
	cpSpaceFree(cpSpaceNew());
	stdout = real;
	fclose(sink);
#endif
}

World *worldNew(void) {
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, swallowBanner);

	World *w = calloc(1, sizeof *w);
	w->space = cpSpaceNew();
	cpSpaceSetIterations(w->space, 10);
	cpSpaceSetCollisionSlop(w->space, SLOP);
	cpSpaceSetIdleSpeedThreshold(w->space, SLEEP_SPEED);
	watchContacts(w);
	return w;
}

// The space goes first, as freeing it wakes its bodies.
void worldFree(World *w) {
	cpSpaceFree(w->space);
	for (int id = 0; id < w->bodies.count; id++) {
		if (bodyOf(w, id)) bodyFree(bodyOf(w, id));
	}
	free(w->bodies.items);
	free(w->waiting.items);
	free(w->moved.items);
	free(w->events.items);
	free(w->contacts.items);
	free(w->parts.items);
	free(w->placed.items);
	free(w->fast.items);
	free(w->meetings.items);
	free(w);
}

void worldConfigure(World *w, Vec gravity, bool sleep) {
	cpSpaceSetGravity(w->space, toCp(gravity));
	cpSpaceSetSleepTimeThreshold(w->space, sleep ? SLEEP_DELAY : INFINITY);
}

// tame keeps a simulation that blows up from reaching Chipmunk's assertions.
static cpFloat tame(cpFloat x) { return x == x ? cpfclamp(x, -LIMIT, LIMIT) : 0; }
static cpVect tameVect(cpVect v) { return cpv(tame(v.x), tame(v.y)); }

static void advance(World *w, Body *body, cpFloat dt) {
	cpBody *cp = &body->cp;
	cp->p = tameVect(cp->p), cp->v = tameVect(cp->v), cp->v_bias = tameVect(cp->v_bias);
	cp->w = tame(cp->w), cp->w_bias = tame(cp->w_bias);
	if (cpfabs(cp->a) > LIMIT / 1000) cp->a = fmod(cp->a, 2 * CP_PI);

	cpVect move = cpvmult(cpvadd(cp->v, cp->v_bias), dt);
	if (cpvlengthsq(move) > body->sweepBeyond * body->sweepBeyond) {
		cpFloat fraction = sweep(w, body, move);
		dt *= fraction, body->stopped = fraction < 1;
	}
	body->run = cpvmult(cpvadd(cp->v, cp->v_bias), dt), body->turn = (cp->w + cp->w_bias) * dt;
	cpBodyUpdatePosition(cp, dt);
}

// Left alone, Chipmunk moves bodies first and solves contacts afterwards, so a
// velocity set between steps drives a body into the wall that it leans on. Its
// move is switched off (see bodyAdd) and made here, after the solve.
List worldStep(World *w, float dt) {
	admitStatics(w);
	cpSpaceStep(w->space, dt);
	w->moved.count = 0;
	cpArray *awake = w->space->dynamicBodies;
	for (int i = 0; i < awake->num; i++) advance(w, awake->arr[i], dt);
	sweepBodies(w);
	for (int i = 0; i < awake->num; i++) {
		Body *body = awake->arr[i];
		body->run = cpvzero, body->turn = 0, body->changes = 0, body->stopped = body->driven = false;
		APPEND(w->moved, Motion) = (Motion){body->tag, body->id, bodyState(w, body->id)};
	}
	w->stale = true;
	return w->moved;
}

List worldTakeEvents(World *w) {
	List events = w->events;
	w->events.count = 0;
	return events;
}
