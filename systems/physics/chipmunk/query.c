//go:build chipmunk && cgo

#include "world.h"

static void place(void *shape, void *unused) { cpShapeCacheBB(shape); }

// refresh brings the shapes to where their bodies are. A step does the same, so
// a tick without queries does not pay for it.
static void refresh(World *w) {
	admitStatics(w);
	if (!w->stale) return;
	cpSpatialIndexEach(w->space->dynamicShapes, place, NULL);
	cpSpatialIndexReindex(w->space->dynamicShapes);
	w->stale = false;
}

// castCircle is cpShapeSegmentQuery, which for a cast that starts or ends beside
// a thick segment misses its round end, or reports the way out instead.
bool castCircle(const cpShape *s, cpVect from, cpVect to, cpFloat radius, cpSegmentQueryInfo *hit) {
	bool found = cpShapeSegmentQuery(s, from, to, radius, hit);
	if (s->klass->type != CP_SEGMENT_SHAPE || (found && hit->alpha == 0)) return found;
	const cpSegmentShape *segment = (const cpSegmentShape *)s;
	cpVect ends[] = {segment->ta, segment->tb};
	for (int i = 0; i < 2 && segment->r + radius > 0; i++) {
		cpSegmentQueryInfo cap = {0};
		CircleSegmentQuery((cpShape *)s, ends[i], segment->r, from, to, radius, &cap);
		if (cap.shape && cap.alpha < hit->alpha) *hit = cap;
	}
	return hit->shape != NULL;
}

static cpFloat castAt(void *context, void *shape, void *result) {
	const Ray *ray = context;
	cpShape *s = shape;
	cpSegmentQueryInfo hit, *first = result;
	if (!s->sensor && !(s->filter.categories & ray->ignore) &&
		castCircle(s, toCp(ray->from), toCp(ray->to), 0, &hit) && hit.alpha > 0 && hit.alpha <= first->alpha) {
		*first = hit;
	}
	return first->alpha;
}

static bool bounded(Vec v) { return cpfabs(v.x) <= LIMIT && cpfabs(v.y) <= LIMIT; }

static Hit hitOf(cpSegmentQueryInfo hit, cpFloat length) {
	const Piece *piece = pieceOf(hit.shape);
	return (Hit){
		piece->part, fromCp(hit.point), fromCp(hit.normal), hit.alpha, hit.alpha * length,
		fromCp(solidFace(hit.shape)), fromCp(cpvmult(cpvperp(hit.normal), piece->belt)), .found = true,
	};
}

void worldCastRays(World *w, const Ray *rays, Hit *hits, int count) {
	refresh(w);
	for (int i = 0; i < count; i++) {
		Ray ray = rays[i];
		cpVect from = toCp(ray.from), to = toCp(ray.to);
		cpSegmentQueryInfo first = {.alpha = 1};
		if (bounded(ray.from) && bounded(ray.to) && !cpveql(from, to)) {
			cpSpatialIndexSegmentQuery(w->space->staticShapes, &ray, from, to, 1, castAt, &first);
			cpSpatialIndexSegmentQuery(w->space->dynamicShapes, &ray, from, to, first.alpha, castAt, &first);
		}
		hits[i] = first.shape ? hitOf(first, cpvdist(from, to)) : (Hit){0};
	}
}

static cpCollisionID overlap(void *probe, void *shape, cpCollisionID id, void *world) {
	cpShape *area = probe, *s = shape;
	if (!(s->filter.categories & ~area->filter.mask) && cpBBIntersects(area->bb, s->bb) && cpShapesCollide(area, s).count > 0) {
		APPEND(((World *)world)->parts, Part) = pieceOf(s)->part;
	}
	return id;
}

List worldOverlaps(World *w, Area area) {
	refresh(w);
	w->parts.count = 0;
	cpBody body = {0};
	cpBodyInit(&body, 1, 1);
	cpBodySetAngle(&body, area.angle);
	cpBodySetPosition(&body, toCp(area.position));
	cpShape *probe = shapeNew(&body, &area.shape);
	cpBB bounds = cpShapeCacheBB(probe);
	cpSpatialIndexQuery(w->space->staticShapes, probe, bounds, overlap, w);
	cpSpatialIndexQuery(w->space->dynamicShapes, probe, bounds, overlap, w);
	cpShapeFree(probe);
	return w->parts;
}

static cpCollisionID list(void *world, void *shape, cpCollisionID id, void *unused) {
	const cpShape *s = shape;
	cpVect points[8];
	cpFloat radius;
	Shape def = {
		.count = shapePoints(s, points, &radius), .belt = pieceOf(s)->belt, .oneWay = fromCp(solidFace(s)),
		.layer = s->filter.categories, .ignore = ~s->filter.mask, .sensor = s->sensor,
	};
	def.radius = radius;
	for (int i = 0; i < def.count; i++) def.points[i] = fromCp(points[i]);
	APPEND(((World *)world)->placed, Placed) = (Placed){pieceOf(s)->part, def};
	return id;
}

List worldShapesIn(World *w, Vec low, Vec high) {
	refresh(w);
	w->placed.count = 0;
	cpBB bounds = {low.x, low.y, high.x, high.y};
	cpSpatialIndexQuery(w->space->staticShapes, w, bounds, list, NULL);
	cpSpatialIndexQuery(w->space->dynamicShapes, w, bounds, list, NULL);
	return w->placed;
}
