//go:build chipmunk && cgo

#include "world.h"

// What we remember about a pair, in its arbiter's user data.
enum { HELD = 1, REPORTED = 2 };

// Touch is an arbiter seen from shape a: the normal leads from a to b.
typedef struct {
	const cpShape *a, *b;
	cpVect point, normal;
	cpVect velocity; // of b, relative to a, at the point
	cpFloat depth;
} Touch;

static Touch touchOf(const cpArbiter *arb) {
	Touch t = {.a = arb->a, .b = arb->b, .normal = arb->n};
	for (int i = 0; i < arb->count; i++) {
		cpVect onA = cpvadd(arb->body_a->p, arb->contacts[i].r1), onB = cpvadd(arb->body_b->p, arb->contacts[i].r2);
		t.point = cpvadd(t.point, cpvmult(cpvadd(onA, onB), 0.5 / arb->count));
		t.depth = cpfmax(t.depth, cpvdot(cpvsub(onA, onB), t.normal));
	}
	t.velocity = cpvsub(cpBodyGetVelocityAtWorldPoint(arb->body_b, t.point), cpBodyGetVelocityAtWorldPoint(arb->body_a, t.point));
	return t;
}

static Touch flipped(Touch t) {
	return (Touch){t.b, t.a, t.point, cpvneg(t.normal), cpvneg(t.velocity), t.depth};
}

static Contact contactOf(Touch t) {
	return (Contact){pieceOf(t.a)->part, pieceOf(t.b)->part, fromCp(t.point), fromCp(t.normal)};
}

// passesOneWay tells whether a is one-way and lets b through. It holds a shape
// that is no deeper in its solid face than the last move could have taken it.
static bool passesOneWay(Touch t, bool held, cpFloat dt) {
	cpVect face = solidFace(t.a);
	if (cpveql(face, cpvzero)) return false;
	if (cpvdot(t.normal, face) < FACING) return true;
	cpFloat approach = -cpvdot(t.velocity, face);
	return !held && (approach < -SLEEP_SPEED || t.depth > GRAZE + approach * dt);
}

// grazesFace tells whether b skims along a face of a, so that the contact comes
// from the corner where that face starts.
static bool grazesFace(Touch t, cpVect onFace, cpVect face) {
	cpFloat alignment = cpvdot(face, t.normal);
	if (t.b->klass->type == CP_POLY_SHAPE) {
		if (alignment > 0.9) return false; // less covers the foot of a ramp too, which a box meets head on
	} else { // a round shape meets a corner at a slant, not head on
		cpVect along = cpvsub(t.b->body->v, cpvmult(face, cpvdot(t.b->body->v, face)));
		if (cpvdot(along, t.normal) > -1e-3) return false;
	}
	cpVect points[8];
	cpFloat radius;
	for (int i = shapePoints(t.b, points, &radius); i-- > 0;) {
		if (radius - cpvdot(cpvsub(points[i], onFace), face) > GRAZE) return false;
	}
	return true;
}

// A body rests a little inside a floor, and so meets the side of the next tile.
// Dropping such a contact lets it slide on, until the tile's top takes over.
static bool catchesOnSeam(Touch t) {
	if (kindOf(t.a) != STATIC) return false;
	if (t.a->klass->type == CP_SEGMENT_SHAPE) {
		const cpSegmentShape *s = (const cpSegmentShape *)t.a;
		cpVect face = cpvdot(cpvsub(t.b->body->p, s->ta), s->tn) > 0 ? s->tn : cpvneg(s->tn);
		return grazesFace(t, cpvadd(s->ta, cpvmult(face, s->r)), face);
	}
	if (t.a->klass->type == CP_POLY_SHAPE) {
		const cpPolyShape *p = (const cpPolyShape *)t.a;
		for (int i = 0; i < p->count; i++) {
			if (grazesFace(t, p->planes[i].v0, p->planes[i].n)) return true;
		}
	}
	return false;
}

static bool interacts(Touch t, bool held, cpFloat dt) {
	if (ignores(t.a, t.b)) return false;
	if (t.a->sensor || t.b->sensor) return t.a->sensor != t.b->sensor;
	if (kindOf(t.a) != DYNAMIC && kindOf(t.b) != DYNAMIC) return false;
	Touch back = flipped(t);
	return !(passesOneWay(t, held, dt) || passesOneWay(back, held, dt) || catchesOnSeam(t) || catchesOnSeam(back));
}

static cpFloat bounceOf(Touch t) { return cpvdot(t.velocity, t.normal) < -BOUNCE_SPEED ? cpfmax(t.a->e, t.b->e) : 0; }

static void report(World *w, Touch t, bool began) {
	if (t.b->sensor || (!t.a->sensor && pieceOf(t.b)->order < pieceOf(t.a)->order)) t = flipped(t);
	if (!began || t.a->sensor) t.point = t.normal = cpvzero;
	cpFloat speed = cpfmax(-cpvdot(t.velocity, t.normal), 0), impulse = 0;
	if (speed > 0) {
		cpBody *a = t.a->body, *b = t.b->body;
		cpFloat ease = k_scalar_body(a, cpvsub(t.point, a->p), t.normal) + k_scalar_body(b, cpvsub(t.point, b->p), t.normal);
		impulse = speed * (1 + bounceOf(t)) / ease;
	}
	APPEND(w->events, Event) = (Event){contactOf(t), speed, impulse, began, t.a->sensor};
}

static cpBool preSolve(cpArbiter *arb, cpSpace *space, cpDataPointer world) {
	uintptr_t flags = (uintptr_t)arb->data;
	Touch t = touchOf(arb);
	if (!interacts(t, flags & HELD, space->curr_dt)) {
		arb->data = (void *)(flags & ~HELD);
		return cpFalse;
	}
	if (!(flags & REPORTED) && (t.a->sensor || t.b->sensor || pieceOf(t.a)->report || pieceOf(t.b)->report)) {
		report(world, t, true);
		flags |= REPORTED;
	}
	arb->data = (void *)(flags | HELD);
	arb->e = bounceOf(t);
	arb->surface_vr = cpvmult(cpvperp(t.normal), -(pieceOf(t.a)->belt + pieceOf(t.b)->belt));
	return cpTrue;
}

static void separate(cpArbiter *arb, cpSpace *space, cpDataPointer world) {
	if ((uintptr_t)arb->data & REPORTED) report(world, (Touch){arb->a, arb->b}, false);
	arb->data = NULL;
}

// hasBegun tells whether a pair has had its begin, and not yet its end.
bool hasBegun(World *w, const cpShape *a, const cpShape *b) {
	const cpShape *pair[] = {a, b};
	const cpArbiter *arb = cpHashSetFind(w->space->cachedArbiters, CP_HASH_PAIR(a, b), pair);
	return arb && (uintptr_t)arb->data & REPORTED;
}

void watchContacts(World *w) {
	for (int other = PLAIN; other <= SPECIAL; other++) {
		cpCollisionHandler *handler = cpSpaceAddCollisionHandler(w->space, SPECIAL, other);
		handler->preSolveFunc = preSolve;
		handler->separateFunc = separate;
		handler->userData = w;
	}
}

static void collect(cpBody *body, cpArbiter *arb, void *world) {
	Touch t = touchOf(arb);
	APPEND(((World *)world)->contacts, Contact) = contactOf(t.a->body == body ? t : flipped(t));
}

List bodyContacts(World *w, uint32_t id) {
	w->contacts.count = 0;
	cpBodyEachArbiter(&bodyOf(w, id)->cp, collect, w);
	return w->contacts;
}
