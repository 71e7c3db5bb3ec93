//go:build chipmunk && cgo

#include "world.h"

// A body that is crushed or whirled against a thin kinematic shape sinks a little
// further in each step. So, last of all, the centre of each of its shapes is kept
// out, in the kinematic body's own frame, as in the Go engine's kinematic.go.

enum { TRIES = 3 };

typedef struct {
	Piece *piece;
	Body *wall;       // the one that least lets the body make its way
	cpFloat fraction; // of that way
} Search;

// carried returns where a point would be if it had gone along with a body through the step.
static cpVect carried(cpVect point, const Body *by) {
	return cpvadd(by->cp.p, cpvrotate(cpvsub(point, cpvsub(by->cp.p, by->run)), cpvforangle(by->turn)));
}

static cpCollisionID approach(void *context, void *shape, cpCollisionID id, void *unused) {
	Search *s = context;
	cpShape *own = s->piece->shape, *wall = shape;
	if (kindOf(wall) != KINEMATIC || wall->sensor || !cpveql(solidFace(wall), cpvzero) || ignores(own, wall) || joined(own->body, wall->body)) return id;

	const Body *body = (Body *)own->body;
	cpVect arm = cpvsub(s->piece->centre, body->cp.cog);
	cpVect start = cpvadd(cpvsub(body->cp.p, body->run), cpvrotate(arm, cpvforangle(body->cp.a - body->turn)));
	cpVect from = carried(start, (Body *)wall->body), to = cpTransformPoint(body->cp.transform, s->piece->centre);
	cpShapeCacheBB(wall);
	cpFloat clearance = cpfmin(cpfmax(s->piece->inner / 2, SLOP), 0.99 * cpShapePointQuery(wall, from, NULL));
	cpSegmentQueryInfo hit;
	if (clearance > 0 && !cpveql(from, to) && castCircle(wall, from, to, clearance, &hit) && hit.alpha < s->fraction) {
		s->wall = (Body *)wall->body, s->fraction = hit.alpha;
	}
	return id;
}

static void keepOut(World *w, Body *body) {
	for (int try = 1; try <= TRIES && body->kind == DYNAMIC; try++) {
		Search s = {.fraction = 1};
		for (s.piece = body->pieces; s.piece < body->pieces + body->count; s.piece++) {
			cpShape *own = s.piece->shape;
			if (own->sensor || !cpveql(s.piece->oneWay, cpvzero)) continue;
			cpSpatialIndexQuery(w->space->dynamicShapes, &s, wayOf(own), approach, NULL);
			cpShapeCacheBB(own);
		}
		if (!s.wall || (try > 1 && s.fraction > 0.999)) return;
		if (try == TRIES) s.fraction = 0; // an off-centre shape moves along an arc, so part of the way may be no better
		cpVect start = cpvsub(body->cp.p, body->run), along = cpvsub(carried(start, s.wall), start);
		setPath(w, body, cpvlerp(along, body->run, s.fraction), cpflerp(body->cp.i_inv > 0 ? s.wall->turn : 0, body->turn, s.fraction));
	}
}

// keepOutOfKinematics sees to the fast bodies, and to those that touch a kinematic one.
void keepOutOfKinematics(World *w) {
	cpArray *awake = w->space->dynamicBodies;
	int fast = w->fast.count;
	bool any = false;
	for (int i = 0; i < awake->num; i++) {
		Body *wall = awake->arr[i];
		if (wall->kind != KINEMATIC) continue;
		any = true;
		CP_BODY_FOREACH_ARBITER((&wall->cp), arb) keepOut(w, (Body *)(arb->body_a == &wall->cp ? arb->body_b : arb->body_a));
	}
	for (int i = 0; any && i < fast; i++) keepOut(w, ((Body **)w->fast.items)[i]);
}
