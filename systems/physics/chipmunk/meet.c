//go:build chipmunk && cgo

#include <stdlib.h>

#include "world.h"

// Once every body has moved, the fast ones are followed through the step, with their
// turning, by the rules of the Go engine's meet.go. Chipmunk tells only how deep two
// shapes overlap, so a pair is looked at in slices of the step too short to skip it.

enum { MAX_SLICES = 1024, HALVINGS = 12, MAX_CHANGES = 4 };

typedef struct {
	cpFloat time;
	cpShape *own, *other;
} Meeting;

static Body *owner(const cpShape *s) { return (Body *)s->body; }
static cpFloat swingOf(const cpShape *s) { return cpfabs(owner(s)->turn) * pieceOf(s)->reach; }
static bool whirls(const cpShape *s) { return swingOf(s) > cpfmax(pieceOf(s)->inner, GRAZE); }
static bool unstoppable(const Body *body) { return body->kind != DYNAMIC || body->driven; }
static cpFloat travelOf(const Body *body) { return cpvlength(body->run) + cpfabs(body->turn) * body->reach; }
static bool isFast(const Body *body) { return travelOf(body) > body->fastBeyond; }

static void placeAt(cpShape *s, cpFloat time) {
	const Body *body = owner(s);
	cpFloat left = 1 - time;
	cpTransform about = cpTransformRigid(cpvsub(body->cp.p, cpvmult(body->run, left)), body->cp.a - body->turn * left);
	cpShapeUpdate(s, cpTransformMult(about, cpTransformTranslate(cpvneg(body->cp.cog))));
}

// startBox holds a shape however it turns in the step, if it does not go anywhere.
static cpBB startBox(cpShape *s) {
	placeAt(s, 0);
	cpFloat by = cpfmin(swingOf(s), 2 * pieceOf(s)->reach);
	return (cpBB){s->bb.l - by, s->bb.b - by, s->bb.r + by, s->bb.t + by};
}

// depthAt returns how deep two shapes overlap at a time, and the normal from a to b.
static cpFloat depthAt(cpShape *a, cpShape *b, cpFloat time, cpVect *normal) {
	placeAt(a, time), placeAt(b, time);
	if (!cpBBIntersects(a->bb, b->bb)) return 0;
	cpContactPointSet set = cpShapesCollide(a, b);
	cpFloat depth = 0;
	for (int i = 0; i < set.count; i++) depth = cpfmax(depth, cpfabs(set.points[i].distance) + 1e-9);
	*normal = set.normal;
	return depth;
}

// clip narrows the times to those at which a stretch that moves overlaps one that does not.
static void clip(cpFloat low, cpFloat high, cpFloat run, cpFloat otherLow, cpFloat otherHigh, cpFloat *from, cpFloat *to) {
	if (cpfabs(run) < 1e-9) run = 1e-9;
	cpFloat enter = (otherLow - high) / run, leave = (otherHigh - low) / run;
	*from = cpfmax(*from, cpfmin(enter, leave)), *to = cpfmin(*to, cpfmax(enter, leave));
}

// meet returns when two shapes first touch, if they then go well into each other, or else a time past 1.
static cpFloat meet(cpShape *a, cpShape *b) {
	cpVect run = cpvsub(owner(a)->run, owner(b)->run), normal = cpvzero;
	cpBB boxA = startBox(a), boxB = startBox(b);
	cpFloat from = 0, to = 1;
	clip(boxA.l, boxA.r, run.x, boxB.l, boxB.r, &from, &to);
	clip(boxA.b, boxA.t, run.y, boxB.b, boxB.t, &from, &to);
	if (from >= to) return 2;

	bool sensing = a->sensor || b->sensor;
	cpVect faceA = solidFace(a), faceB = solidFace(b);
	bool oneWay = !sensing && !(cpveql(faceA, cpvzero) && cpveql(faceB, cpvzero));
	cpFloat start = from == 0 ? depthAt(a, b, 0, &normal) : 0, innerA = pieceOf(a)->inner, innerB = pieceOf(b)->inner;
	if (sensing ? start > 0 || depthAt(a, b, 1, &normal) > 0 : oneWay && start > GRAZE) return 2;
	// Dynamic shapes that touch, or nearly do, and roll over each other are left to their contact.
	cpFloat travel = cpvlength(run) + swingOf(a) + swingOf(b);
	bool tumble = !sensing && !unstoppable(owner(a)) && !unstoppable(owner(b)) && cpvlength(run) < innerA + innerB + 2 * (swingOf(a) + swingOf(b));
	if (tumble && start > 0) return 2;
	cpFloat allowance = sensing ? 0 : cpfmax((start > 0 ? innerA + innerB : cpfmin(innerA, innerB)) / 2, SLOP);
	cpFloat slice = cpfmax(cpfmax(cpfmin(innerA, innerB), cpfmin(innerA + innerB, GRAZE)) / 2, SLOP);
	int slices = cpfmin((to - from) * travel / slice, MAX_SLICES - 1) + 1;

	cpFloat early = from, level = start + SLOP / 2;
	for (int i = 1; i <= slices; i++) {
		cpFloat late = cpflerp(from, to, (cpFloat)i / slices), depth = depthAt(a, b, late, &normal);
		if (depth > start + allowance) {
			for (int j = 0; j < HALVINGS && !sensing; j++) {
				cpFloat middle = (early + late) / 2;
				*(depthAt(a, b, middle, &normal) > level ? &late : &early) = middle;
			}
			if (oneWay) depthAt(a, b, late, &normal);
			bool passes = oneWay && (cpvdot(normal, faceA) < FACING * cpvlength(faceA) || -cpvdot(normal, faceB) < FACING * cpvlength(faceB));
			return passes || (tumble && isFast(owner(a)) && isFast(owner(b)) && late * travel < 2 * GRAZE) ? 2 : late;
		}
		if (depth <= level) early = late;
	}
	return 2;
}

// mayPass tells whether two solid shapes went too far against each other to be left to their contact.
static bool mayPass(const cpShape *a, const cpShape *b) {
	if (kindOf(a) != DYNAMIC && kindOf(b) != DYNAMIC) return false;
	if (whirls(a) || whirls(b)) return true;
	if (kindOf(b) == STATIC) return false; // sweep.c has seen to it
	cpFloat safe = ((kindOf(a) == DYNAMIC) * pieceOf(a)->inner + (kindOf(b) == DYNAMIC) * pieceOf(b)->inner) / 2;
	return cpvdist(owner(a)->run, owner(b)->run) + swingOf(a) + swingOf(b) > cpfmax(safe, GRAZE);
}

typedef struct {
	World *world;
	cpShape *own;
	bool sensing; // it seeks the pairs with one sensor, and not those with none
} Search;

static cpCollisionID consider(void *context, void *shape, cpCollisionID id, void *unused) {
	Search *search = context;
	cpShape *a = search->own, *b = shape;
	if (a->body == b->body || a->sensor + b->sensor != search->sensing) return id;
	if (!(search->sensing || mayPass(a, b)) || ignores(a, b) || (!search->sensing && joined(a->body, b->body))) return id;
	if (owner(a)->changes >= 2 * MAX_CHANGES || owner(b)->changes >= 2 * MAX_CHANGES) return id;
	if (b->sensor) b = a, a = shape;
	cpFloat time = meet(a, b);
	if (time <= 1) APPEND(search->world->meetings, Meeting) = (Meeting){time, a, b};
	cpShapeCacheBB(a), cpShapeCacheBB(b);
	return id;
}

// wayOf holds a shape all through the step.
cpBB wayOf(cpShape *s) {
	cpBB start = startBox(s);
	return cpBBMerge(start, cpBBOffset(start, owner(s)->run));
}

// Chipmunk's boxes reach ahead of a shape only by the velocity that it had when it last
// left its box. claimWay grows them, so that others find the body wherever it has been.
static void claimWay(World *w, Body *body) {
	for (int i = 0; i < body->count; i++) {
		cpShape *s = body->pieces[i].shape;
		cpBB way = wayOf(s);
		s->bb = way;
		cpSpatialIndexReindexObject(w->space->dynamicShapes, s, s->hashid);
		cpShapeCacheBB(s);
	}
}

static void seek(World *w, Body *body, bool sensing) {
	for (int i = 0; i < body->count; i++) {
		Search search = {w, body->pieces[i].shape, sensing};
		cpBB way = wayOf(search.own);
		cpSpatialIndexQuery(w->space->dynamicShapes, &search, way, consider, NULL);
		// Sleeping shapes are among the static ones.
		cpSpatialIndexQuery(w->space->staticShapes, &search, way, consider, NULL);
		cpShapeCacheBB(search.own);
	}
}

static int compareMeetings(const void *first, const void *second) {
	const Meeting *a = first, *b = second;
	if (a->time != b->time) return a->time < b->time ? -1 : 1;
	uint64_t x = pieceOf(a->own)->order, y = pieceOf(b->own)->order;
	if (x == y) x = pieceOf(a->other)->order, y = pieceOf(b->other)->order;
	return (x > y) - (x < y);
}

static Meeting *sortMeetings(World *w) {
	if (w->meetings.count > 1) qsort(w->meetings.items, w->meetings.count, sizeof(Meeting), compareMeetings);
	return w->meetings.items;
}

// setPath has a body make another move from where it began the step, as far as walls let it.
void setPath(World *w, Body *body, cpVect run, cpFloat turn) {
	cpBody *cp = &body->cp;
	cpBodyActivate(cp);
	cp->p = cpvsub(cp->p, body->run);
	cpBodySetAngle(cp, cp->a - body->turn + turn);
	for (int i = 0; i < body->count; i++) cpShapeCacheBB(body->pieces[i].shape);
	cpFloat fraction = cpveql(run, cpvzero) ? 1 : sweep(w, body, run);
	body->run = cpvmult(run, fraction), body->turn = turn, body->stopped |= fraction < 1;
	cp->p = cpvadd(cp->p, body->run);
	cpBodySetAngle(cp, cp->a);
	if (++body->changes <= MAX_CHANGES) APPEND(w->fast, Body *) = body;
}

static bool yields(const Body *a, const Body *b) {
	if (a->kind != b->kind) return a->kind == DYNAMIC;
	if (a->driven != b->driven) return b->driven;
	return (travelOf(a) > travelOf(b)) != a->driven;
}

static void keepApart(World *w, Meeting m) {
	cpShape *carrier = yields(owner(m.own), owner(m.other)) ? m.other : m.own;
	Body *a = owner(carrier == m.own ? m.other : m.own), *b = owner(carrier);
	cpFloat left = 1 - m.time, turn = 0;
	a->stopped |= b->stopped;
	cpVect carry = cpvmult(b->run, left);
	bool shared = isFast(b) && !b->stopped;
	a->driven |= unstoppable(b) && travelOf(b) > travelOf(a);
	if (!unstoppable(b) && (shared || swingOf(carrier) > cpfmax(pieceOf(carrier)->inner / 2, GRAZE))) {
		if (shared) carry = cpvlerp(carry, cpvmult(a->run, left), b->cp.m_inv / (a->cp.m_inv + b->cp.m_inv));
		setPath(w, b, cpvadd(cpvmult(b->run, m.time), carry), b->turn * m.time);
	} else if (unstoppable(b) && swingOf(carrier) > SLOP) {
		turn = b->turn * left;
		cpVect arm = cpvsub(cpvsub(a->cp.p, cpvmult(a->run, left)), cpvsub(b->cp.p, carry));
		carry = cpvadd(carry, cpvsub(cpvrotate(arm, cpvforangle(turn)), arm));
	}
	setPath(w, a, cpvadd(cpvmult(a->run, m.time), carry), a->cp.i_inv == 0 ? 0 : a->turn * m.time + turn);
}

static void stopAtBodies(World *w, Body *body) {
	w->meetings.count = 0;
	seek(w, body, false);
	Meeting *meetings = sortMeetings(w);
	int known = w->fast.count, changes = body->changes;
	for (int i = 0; i < w->meetings.count && body->changes == changes; i++) {
		bool holds = true;
		for (int j = known; j < w->fast.count; j++) holds &= ((Body **)w->fast.items)[j] != owner(meetings[i].other);
		if (holds) keepApart(w, meetings[i]);
	}
}

static void crossSensors(World *w) {
	w->meetings.count = 0;
	for (int i = 0; i < w->fast.count; i++) seek(w, ((Body **)w->fast.items)[i], true);
	Meeting *meetings = sortMeetings(w);
	for (int i = 0; i < w->meetings.count; i++) {
		if ((i > 0 && compareMeetings(&meetings[i], &meetings[i - 1]) == 0) || hasBegun(w, meetings[i].own, meetings[i].other)) continue;
		Event event = {{pieceOf(meetings[i].own)->part, pieceOf(meetings[i].other)->part}, .began = true, .sensor = true};
		APPEND(w->events, Event) = event;
		event.began = false;
		APPEND(w->events, Event) = event;
	}
}

void sweepBodies(World *w) {
	w->fast.count = 0;
	cpArray *awake = w->space->dynamicBodies;
	for (int i = 0; i < awake->num; i++) {
		Body *body = awake->arr[i];
		if (!isFast(body)) continue;
		APPEND(w->fast, Body *) = body;
		claimWay(w, body);
	}
	for (int i = 0; i < w->fast.count; i++) stopAtBodies(w, ((Body **)w->fast.items)[i]); // the list grows
	keepOutOfKinematics(w);
	if (w->sensors > 0) crossSensors(w);
}
