//go:build chipmunk && cgo

#include <stdlib.h>

#include "world.h"

// A joint's pin is Chipmunk's pivot. Chipmunk has no constraint that slides with a
// motor, a spring or limits, so every row is this one of ours, which its solver
// iterates with the rest. In both, a is the joint's B, and impulses act on b.
typedef struct {
	cpConstraint cp;
	RowDef def;
	cpVect axis;
	cpFloat leverA, leverB;
	cpFloat keep, gain, pull; // the new impulse is keep * old - gain * speed - pull
	cpFloat least, most, impulse;
} Row;

static cpFloat aim(Row *r) {
	cpBody *a = r->cp.a, *b = r->cp.b;
	const RowDef *def = &r->def;
	cpVect anchor = cpBodyLocalToWorld(b, toCp(def->anchorA));
	cpVect span = cpvsub(anchor, cpBodyLocalToWorld(a, toCp(def->anchorB)));
	r->axis = cpTransformVect(a->transform, toCp(def->row.axis));
	if (def->row.free) r->axis = cpvlengthsq(span) > 1e-24 ? cpvnormalize(span) : cpv(0, 1);
	if (cpveql(r->axis, cpvzero)) {
		r->leverA = r->leverB = 1;
		return def->middle + remainder(b->a - a->a - def->angle - def->middle, 2 * CP_PI);
	}
	r->leverA = cpvcross(cpvsub(anchor, a->p), r->axis), r->leverB = cpvcross(cpvsub(anchor, b->p), r->axis);
	return cpvdot(span, r->axis);
}

static void rowPreStep(cpConstraint *c, cpFloat dt) {
	Row *r = (Row *)c;
	const RowDef *def = &r->def;
	cpFloat position = aim(r), over = position - def->row.low, under = position - def->row.high;
	cpFloat ease = (c->a->m_inv + c->b->m_inv) * cpvlengthsq(r->axis) + c->a->i_inv * r->leverA * r->leverA + c->b->i_inv * r->leverB * r->leverB;
	r->most = c->maxForce * dt, r->least = -r->most;
	if (def->role == SPRING_ROW) {
		// It is explicit while it is soft, and blends into the implicit form.
		cpFloat stiff = dt * dt * def->stiffness * ease;
		cpFloat damping = dt * (def->damping + dt * def->stiffness * stiff / (1 + stiff)), share = 1 / (1 + damping * ease);
		r->keep = 1 - share, r->gain = share * damping, r->pull = share * dt * def->stiffness * over;
		return;
	}
	bool low = over < -under, within = over > 0 && under < 0;
	if (def->row.low < def->row.high) *(low ? &r->least : &r->most) = 0;
	cpFloat rate = def->role == MOTOR_ROW ? 0 : within ? 1 / dt : bias_coef(c->errorBias, dt) / dt;
	r->keep = 1, r->gain = 1 / ease, r->pull = r->gain * ((low ? over : under) * rate - def->row.speed);
}

static void kick(Row *r, cpFloat by) {
	cpBody *a = r->cp.a, *b = r->cp.b;
	a->v = cpvsub(a->v, cpvmult(r->axis, by * a->m_inv)), a->w -= by * r->leverA * a->i_inv;
	b->v = cpvadd(b->v, cpvmult(r->axis, by * b->m_inv)), b->w += by * r->leverB * b->i_inv;
}

static void rowWarm(cpConstraint *c, cpFloat scale) {
	Row *r = (Row *)c;
	r->impulse = isfinite(r->impulse) ? r->impulse * scale : 0;
	kick(r, r->impulse);
}

static void rowSolve(cpConstraint *c, cpFloat dt) {
	Row *r = (Row *)c;
	cpFloat speed = cpvdot(cpvsub(c->b->v, c->a->v), r->axis) + c->b->w * r->leverB - c->a->w * r->leverA, old = r->impulse;
	r->impulse = cpfclamp(r->keep * old - r->gain * speed - r->pull, r->least, r->most);
	kick(r, r->impulse - old);
}

static cpFloat rowImpulse(cpConstraint *c) { return cpfabs(((Row *)c)->impulse); }

// A motor that is stalled now may not be later.
static void stayAwake(cpConstraint *c, cpSpace *space) {
	cpBody *dynamic = c->b->m_inv > 0 ? c->b : c->a;
	dynamic->sleeping.idleTime = 0;
}

static const cpConstraintClass rowClass = {rowPreStep, rowWarm, rowSolve, rowImpulse};

// With an anchor this far from a small body, the pivot's matrix rounds to a
// singular one, and Chipmunk aborts.
bool outOfReach(World *w, uint32_t id, Vec anchor) {
	cpBody *body = &bodyOf(w, id)->cp;
	return cpvdistsq(toCp(anchor), body->cog) * body->i_inv > 1e12 * body->m_inv;
}

Constraint *constraintSet(World *w, Constraint *c, RowDef def) {
	if (!c) {
		cpBody *mover = &bodyOf(w, def.a)->cp, *base = def.b ? &bodyOf(w, def.b)->cp : cpSpaceGetStaticBody(w->space);
		if (def.role == PIN) c = cpPivotJointNew2(base, mover, cpvzero, cpvzero);
		else cpConstraintInit(c = calloc(1, sizeof(Row)), &rowClass, base, mover);
		cpSpaceAddConstraint(w->space, c);
	}
	if (def.role == PIN) {
		cpPivotJointSetAnchorA(c, toCp(def.anchorB));
		cpPivotJointSetAnchorB(c, toCp(def.anchorA));
	} else {
		((Row *)c)->def = def;
		c->postSolve = def.row.speed != 0 ? stayAwake : NULL;
	}
	cpConstraintSetMaxForce(c, def.row.maxForce > 0 ? def.row.maxForce : INFINITY);
	cpConstraintSetCollideBodies(c, def.collide);
	return c;
}

Load constraintLoad(World *w, Constraint *c) {
	cpFloat perSecond = w->space->curr_dt > 0 ? 1 / w->space->curr_dt : 0;
	if (c->klass != &rowClass) return (Load){fromCp(cpvmult(((cpPivotJoint *)c)->jAcc, perSecond))};
	Row *r = (Row *)c;
	return (Load){fromCp(cpvmult(r->axis, r->impulse * perSecond)), cpveql(r->axis, cpvzero) ? r->impulse * perSecond : 0};
}

void constraintRemove(World *w, Constraint *c) { cpSpaceRemoveConstraint(w->space, c); }

void constraintFree(Constraint *c) { cpConstraintFree(c); }
