//go:build chipmunk && cgo

#include "world.h"

// Chipmunk integrates a spring explicitly, and one that is too stiff for the
// step would gain energy without bound.
static cpFloat springForce(cpConstraint *c, cpFloat length) {
	cpDampedSpring *spring = (cpDampedSpring *)c;
	cpFloat dt = c->space->curr_dt;
	return (spring->restLength - length) * cpfmin(spring->stiffness, spring->nMass / (dt * dt));
}

// With an anchor this far from a small body, the pivot's matrix rounds to a
// singular one, and Chipmunk aborts.
static bool outOfReach(cpBody *body, cpVect anchor) {
	return cpvdistsq(anchor, body->cog) * body->i_inv > 1e12 * body->m_inv;
}

static cpConstraint *rodNew(cpBody *a, cpBody *b, cpVect anchorA, cpVect anchorB, cpFloat length) {
	// Chipmunk measures a new rod, and prints a warning if its ends coincide.
	cpVect apart = cpBodyWorldToLocal(a, cpvadd(cpBodyLocalToWorld(b, anchorB), cpv(1, 0)));
	cpConstraint *rod = cpPinJointNew(a, b, apart, anchorB);
	cpPinJointSetAnchorA(rod, anchorA);
	cpPinJointSetDist(rod, length);
	return rod;
}

static cpConstraint *constraintNew(cpBody *a, cpBody *b, const JointDef *def) {
	cpVect anchorA = toCp(def->anchorA), anchorB = toCp(def->anchorB);
	switch (def->kind) {
	case PIVOT:
		if (outOfReach(a, anchorA) || outOfReach(b, anchorB)) return NULL;
		return cpPivotJointNew2(a, b, anchorA, anchorB);
	case DISTANCE:
		if (def->minLength == def->length) return rodNew(a, b, anchorA, anchorB, def->length);
		return cpSlideJointNew(a, b, anchorA, anchorB, def->minLength, def->length);
	case SPRING: {
		cpConstraint *spring = cpDampedSpringNew(a, b, anchorA, anchorB, def->length, def->stiffness, def->damping);
		cpDampedSpringSetSpringForceFunc(spring, springForce);
		return spring;
	}
	}
	// A motor that can turn neither body would divide by zero: an endless rope stands in.
	if (a->i_inv + b->i_inv == 0) return cpSlideJointNew(a, b, cpvzero, cpvzero, 0, INFINITY);
	return cpSimpleMotorNew(a, b, def->speed);
}

Joint *jointAdd(World *w, JointDef def) {
	cpBody *b = def.b ? &bodyOf(w, def.b)->cp : cpSpaceGetStaticBody(w->space);
	cpConstraint *joint = constraintNew(&bodyOf(w, def.a)->cp, b, &def);
	if (!joint) return NULL;
	if (def.maxForce > 0) cpConstraintSetMaxForce(joint, def.maxForce);
	cpConstraintSetCollideBodies(joint, def.collide);
	return cpSpaceAddConstraint(w->space, joint);
}

void jointRemove(World *w, Joint *joint) { cpSpaceRemoveConstraint(w->space, joint); }

void jointFree(Joint *joint) { cpConstraintFree(joint); }
