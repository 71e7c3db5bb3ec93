//go:build chipmunk && cgo

#include <stdlib.h>

#include "world.h"

cpShape *shapeNew(cpBody *body, const Shape *def) {
	cpVect points[8];
	for (int i = 0; i < def->count; i++) points[i] = toCp(def->points[i]);
	cpShape *s;
	switch (def->count) {
	case 1: s = cpCircleShapeNew(body, def->radius, points[0]); break;
	case 2: s = cpSegmentShapeNew(body, points[0], points[1], def->radius); break;
	default: s = cpPolyShapeNewRaw(body, def->count, points, 0);
	}
	s->filter = cpShapeFilterNew(CP_NO_GROUP, def->layer ? def->layer : 1, ~def->ignore);
	return s;
}

// shapePoints gives a shape's points in the world, as Chipmunk last placed them.
int shapePoints(const cpShape *s, cpVect points[8], cpFloat *radius) {
	if (s->klass->type == CP_CIRCLE_SHAPE) {
		const cpCircleShape *circle = (const cpCircleShape *)s;
		points[0] = circle->tc, *radius = circle->r;
		return 1;
	}
	if (s->klass->type == CP_SEGMENT_SHAPE) {
		const cpSegmentShape *segment = (const cpSegmentShape *)s;
		points[0] = segment->ta, points[1] = segment->tb, *radius = segment->r;
		return 2;
	}
	const cpPolyShape *polygon = (const cpPolyShape *)s;
	for (int i = 0; i < polygon->count; i++) points[i] = polygon->planes[i].v0;
	*radius = 0;
	return polygon->count;
}

static cpFloat innerRadius(const Shape *def, cpVect centre) {
	if (def->count < 3) return def->radius;
	cpFloat inner = INFINITY;
	for (int i = 0; i < def->count; i++) {
		cpVect a = toCp(def->points[i]), b = toCp(def->points[(i + 1) % def->count]);
		inner = cpfmin(inner, cpvcross(cpvnormalize(cpvsub(b, a)), cpvsub(centre, a)));
	}
	return inner;
}

static void pieceAdd(World *w, Body *body, int index, const Shape *def, bool waits) {
	cpShape *s = shapeNew(&body->cp, def);
	Piece *piece = &body->pieces[index];
	*piece = (Piece){
		.shape = s,
		.centre = cpShapeGetCenterOfGravity(s),
		.inner = innerRadius(def, cpShapeGetCenterOfGravity(s)),
		.oneWay = toCp(def->oneWay),
		.belt = def->belt,
		.part = {body->tag, index},
		.order = (uint64_t)body->id << 32 | index,
		.report = def->report,
	};
	for (int i = 0; i < def->count; i++) piece->reach = cpfmax(piece->reach, cpvdist(toCp(def->points[i]), body->cp.cog));
	body->reach = cpfmax(body->reach, piece->reach);
	body->fastBeyond = cpfmin(body->fastBeyond, cpfmax(piece->inner / 2, GRAZE));
	w->sensors += def->sensor;
	bool plain = body->kind == DYNAMIC && !def->sensor && !def->report && !def->ignore &&
		def->bounce == 0 && def->belt == 0 && cpveql(piece->oneWay, cpvzero);
	cpShapeSetUserData(s, piece);
	cpShapeSetCollisionType(s, plain ? PLAIN : SPECIAL);
	cpShapeSetSensor(s, def->sensor);
	cpShapeSetFriction(s, cpfsqrt(def->friction)); // Chipmunk multiplies the two
	cpShapeSetElasticity(s, def->bounce);
	if (!waits) cpSpaceAddShape(w->space, s);
	if (body->kind == DYNAMIC && !def->sensor) body->sweepBeyond = cpfmin(body->sweepBeyond, piece->inner / 2);
}

static void accelerate(cpBody *cp, cpVect gravity, cpFloat damping, cpFloat dt) {
	Body *body = (Body *)cp;
	if (body->kind != DYNAMIC) return;
	cp->v = cpvadd(cp->v, cpvmult(gravity, (1 - body->lift) * dt));
	if (body->drag) cp->v = cpvmult(cp->v, 1 / (1 + body->drag * dt));
	if (body->spinDrag) cp->w /= 1 + body->spinDrag * dt;
}

static void stay(cpBody *cp, cpFloat dt) {}

static void setState(Body *body, State state) {
	cpBodySetAngle(&body->cp, state.angle);
	cpBodySetPosition(&body->cp, toCp(state.position));
	if (body->kind == STATIC) return;
	cpBodySetVelocity(&body->cp, toCp(state.velocity));
	cpBodySetAngularVelocity(&body->cp, body->kind == DYNAMIC && body->cp.i_inv == 0 ? 0 : state.spin);
}

static void wake(cpShape *s, void *unused) { cpBodyActivate(s->body); }

// Chipmunk never tests a static shape against a sleeping one.
static void wakeAround(World *w, Body *body) {
	for (int i = 0; i < body->count; i++) {
		cpSpaceBBQuery(w->space, body->pieces[i].shape->bb, CP_SHAPE_FILTER_ALL, wake, NULL);
	}
}

// Chipmunk never balances its tree, so shapes that come in order, as a row of tiles
// does, would make it a list. All but the first few wait, and go in shuffled.
enum { FEW_STATICS = 64 };

void admitStatics(World *w) {
	w->newStatics = 0;
	if (w->waiting.count == 0) return;
	Body **bodies = w->waiting.items;
	List shapes = {0};
	for (int i = 0; i < w->waiting.count; i++) {
		for (int j = 0; j < bodies[i]->count; j++) APPEND(shapes, cpShape *) = bodies[i]->pieces[j].shape;
	}
	cpShape **all = shapes.items;
	uint32_t random = 1;
	for (int left = shapes.count; left > 0; left--) {
		random = random * 1664525 + 1013904223;
		int pick = (uint64_t)random * left >> 32;
		cpSpaceAddShape(w->space, all[pick]);
		all[pick] = all[left - 1];
	}
	free(all);
	for (int i = 0; i < w->waiting.count; i++) wakeAround(w, bodies[i]);
	w->waiting.count = 0;
}

void bodyAdd(World *w, BodyDef def, const Shape *shapes, int count) {
	Body *body = calloc(1, sizeof(Body) + count * sizeof(Piece));
	*body = (Body){
		.tag = def.motion.tag, .id = def.motion.body, .kind = def.kind, .count = count,
		.lift = def.lift, .drag = def.drag, .spinDrag = def.spinDrag,
		// A character must land on the floor, not in it: nearly all its moves are swept.
		.sweepBeyond = def.kind == DYNAMIC && def.upright ? SKIN : INFINITY,
		.fastBeyond = def.kind == KINEMATIC ? 5 * GRAZE : INFINITY,
	};
	cpBody *cp = &body->cp;
	if (def.kind == DYNAMIC) {
		cpBodyInit(cp, def.mass, def.upright ? INFINITY : def.inertia);
		cpBodySetCenterOfGravity(cp, toCp(def.centre));
	} else {
		cpBodyInit(cp, 0, 0);
		cpBodySetType(cp, def.kind == STATIC ? CP_BODY_TYPE_STATIC : CP_BODY_TYPE_KINEMATIC);
	}
	cpBodySetVelocityUpdateFunc(cp, accelerate);
	cpBodySetPositionUpdateFunc(cp, stay);
	setState(body, def.motion.state);
	cpSpaceAddBody(w->space, cp);
	bool waits = def.kind == STATIC && (w->newStatics += count) > FEW_STATICS;
	for (int i = 0; i < count; i++) pieceAdd(w, body, i, &shapes[i], waits);
	if (waits) APPEND(w->waiting, Body *) = body;
	else if (def.kind == STATIC) wakeAround(w, body);

	while ((uint32_t)w->bodies.count <= body->id) APPEND(w->bodies, Body *) = NULL;
	((Body **)w->bodies.items)[body->id] = body;
}

void bodyFree(Body *body) {
	for (int i = 0; i < body->count; i++) {
		cpShapeFree(body->pieces[i].shape);
		cpShapeFree(body->pieces[i].core);
	}
	free(body);
}

void bodyRemove(World *w, uint32_t id) {
	admitStatics(w);
	Body *body = bodyOf(w, id);
	for (int i = 0; i < body->count; i++) {
		w->sensors -= body->pieces[i].shape->sensor;
		cpSpaceRemoveShape(w->space, body->pieces[i].shape);
	}
	cpSpaceRemoveBody(w->space, &body->cp);
	bodyFree(body);
	((Body **)w->bodies.items)[id] = NULL;
}

void bodiesSet(World *w, const Motion *motions, int count) {
	admitStatics(w);
	for (int i = 0; i < count; i++) {
		Body *body = bodyOf(w, motions[i].body);
		if (!body) continue;
		setState(body, motions[i].state);
		if (body->kind != STATIC) {
			w->stale = true;
			continue;
		}
		cpBodyActivateStatic(&body->cp, NULL);
		cpSpaceReindexShapesForBody(w->space, &body->cp);
		wakeAround(w, body);
	}
}

State bodyState(World *w, uint32_t id) {
	cpBody *cp = &bodyOf(w, id)->cp;
	return (State){{cp->transform.tx, cp->transform.ty}, fromCp(cp->v), cp->a, cp->w};
}
