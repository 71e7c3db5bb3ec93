//go:build chipmunk && cgo

#include "world.h"

// Sweep follows one shape along a straight move.
typedef struct {
	Piece *piece;
	cpVect move;
	cpFloat fraction; // of the move that is known to be free
} Sweep;

// coreNew shrinks a shape, so that the floor that it rests in is no obstacle.
static cpShape *coreNew(const Piece *piece) {
	const cpShape *s = piece->shape;
	cpFloat skin = cpfmin(SKIN, piece->inner / 2);
	if (s->klass->type == CP_CIRCLE_SHAPE) return cpCircleShapeNew(NULL, piece->inner - skin, piece->centre);
	if (s->klass->type == CP_SEGMENT_SHAPE) {
		return cpSegmentShapeNew(NULL, cpSegmentShapeGetA(s), cpSegmentShapeGetB(s), piece->inner - skin);
	}
	const cpPolyShape *polygon = (const cpPolyShape *)s;
	const struct cpSplittingPlane *local = polygon->planes + polygon->count;
	cpVect points[8];
	for (int i = 0; i < polygon->count; i++) {
		cpVect n = local[i].n, next = local[(i + 1) % polygon->count].n;
		points[i] = cpvsub(local[i].v0, cpvmult(cpvadd(n, next), skin / cpfmax(1 + cpvdot(n, next), 1e-9)));
	}
	return cpPolyShapeNew(NULL, polygon->count, points, cpTransformIdentity, 0);
}

// castPoints casts each point of one shape at another. Convex shapes that do not
// turn first meet at a point of one of them, so two such calls find the impact.
// It returns false if a point is already inside.
static bool castPoints(const cpShape *from, const cpShape *at, cpVect move, cpSegmentQueryInfo *first) {
	cpVect points[8];
	cpFloat radius;
	for (int i = shapePoints(from, points, &radius); i-- > 0;) {
		cpSegmentQueryInfo hit;
		if (!castCircle(at, points[i], cpvadd(points[i], move), radius, &hit)) continue;
		if (hit.alpha == 0) return false;
		if (hit.alpha < first->alpha) *first = hit;
	}
	return true;
}

bool joined(const cpBody *body, const cpBody *other) {
	for (cpConstraint *c = body->constraintList; c; c = c->a == body ? c->next_a : c->next_b) {
		if (!c->collideBodies && (c->a == other || c->b == other)) return true;
	}
	return false;
}

static cpCollisionID sweepAgainst(void *context, void *shape, cpCollisionID id, void *unused) {
	Sweep *s = context;
	Piece *piece = s->piece;
	cpShape *wall = shape;
	cpBody *body = piece->shape->body;
	if (kindOf(wall) != STATIC || wall->sensor || ignores(wall, piece->shape) || joined(body, wall->body)) return id;

	if (!piece->core) piece->core = coreNew(piece);
	cpShapeUpdate(piece->core, body->transform);
	cpSegmentQueryInfo hit = {.alpha = 1};
	bool apart = castPoints(piece->core, wall, s->move, &hit);
	if (apart && piece->core->klass->type != CP_CIRCLE_SHAPE) apart = castPoints(wall, piece->core, cpvneg(s->move), &hit);
	if (hit.shape == piece->core) hit.normal = cpvneg(hit.normal);

	cpVect face = solidFace(wall), ownFace = solidFace(piece->shape);
	if (!cpveql(face, cpvzero) && (!apart || cpvdot(hit.normal, face) < FACING)) return id;
	if (!cpveql(ownFace, cpvzero) && (!apart || -cpvdot(hit.normal, ownFace) < FACING)) return id;

	if (apart && hit.shape) {
		// A shape too thin to have a skin must still end up overlapping.
		s->fraction = cpfmin(s->fraction, hit.alpha + SLOP / 4 / cpvlength(s->move));
	}
	// The solver deals with shapes that overlap already, but it may spin the body
	// rather than stop it: its centre must not cross.
	cpVect centre = cpTransformPoint(body->transform, piece->centre);
	if (castCircle(wall, centre, cpvadd(centre, s->move), 0, &hit) && hit.alpha > 0 && cpveql(face, cpvzero)) {
		s->fraction = cpfmin(s->fraction, cpfmax(0, hit.alpha - piece->inner / 4 / cpvlength(s->move)));
	}
	return id;
}

// sweep returns how much of a move a body can make before it hits a static shape.
cpFloat sweep(World *w, Body *body, cpVect move) {
	Sweep s = {.move = move, .fraction = 1};
	for (s.piece = body->pieces; s.piece < body->pieces + body->count; s.piece++) {
		cpShape *shape = s.piece->shape;
		if (shape->sensor) continue;
		cpSpatialIndexQuery(w->space->staticShapes, &s, cpBBMerge(shape->bb, cpBBOffset(shape->bb, move)), sweepAgainst, NULL);
	}
	return s.fraction;
}
