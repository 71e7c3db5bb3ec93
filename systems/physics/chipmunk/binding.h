//go:build chipmunk && cgo

#ifndef PETECA_BINDING_H
#define PETECA_BINDING_H

#include <stdbool.h>
#include <stdint.h>

// These mirror the types of package engine byte for byte, so that a whole
// batch crosses between Go and C in one call, with no conversion.
typedef struct { float x, y; } Vec;
typedef struct { Vec position, velocity; float angle, spin; } State;
typedef struct { uint64_t tag; uint32_t body; State state; } Motion;
typedef struct { uint64_t tag; int32_t shape; } Part;
typedef struct { Part a, b; Vec point, normal; } Contact;
typedef struct { Contact contact; float speed, impulse; bool began, sensor; } Event;
typedef struct { Vec from, to; uint32_t ignore; } Ray;
typedef struct { Part part; Vec point, normal; float fraction, distance; Vec oneWay, belt; bool sensor, found; } Hit;
typedef struct {
	Vec points[8];
	int32_t count;
	float radius, density, friction, bounce, belt;
	uint32_t layer, ignore;
	Vec oneWay;
	bool sensor, report;
} Shape;
typedef struct { Shape shape; Vec position; float angle; } Area;
typedef struct { Vec force; float torque; } Load;

// Range mirrors a linkage.Row, and RowDef adds what it needs of its joint.
typedef struct { Vec axis; float low, high, speed, maxForce; bool free; } Range;
typedef struct {
	Range row;
	uint8_t role;
	uint32_t a, b;
	Vec anchorA, anchorB;
	float angle, middle, stiffness, damping;
	bool collide;
} RowDef;

// Placed is a shape as it is in the world.
typedef struct { Part part; Shape shape; } Placed;

// BodyDef is engine.BodyDef without its shapes, and with their mass.
typedef struct {
	Motion motion;
	uint8_t kind;
	bool upright;
	float lift, drag, spinDrag, mass, inertia;
	Vec centre;
} BodyDef;

// List is a growing array. One that a function returns lasts until its next call.
typedef struct { void *items; int count, capacity; } List;

typedef struct World World;
typedef struct cpConstraint Constraint;

// Go has validated every argument, and passes only ids that are in use.
World *worldNew(void);
void worldFree(World *w);
void worldConfigure(World *w, Vec gravity, bool sleep);
void bodyAdd(World *w, BodyDef def, const Shape *shapes, int count);
void bodyRemove(World *w, uint32_t id);
void bodiesSet(World *w, const Motion *motions, int count);
State bodyState(World *w, uint32_t id);
bool outOfReach(World *w, uint32_t id, Vec anchor);
Constraint *constraintSet(World *w, Constraint *c, RowDef def); // makes one, if c is null
Load constraintLoad(World *w, Constraint *c);
void constraintRemove(World *w, Constraint *c);
void constraintFree(Constraint *c);
List worldStep(World *w, float dt);
List worldTakeEvents(World *w);
List bodyContacts(World *w, uint32_t id);
void worldCastRays(World *w, const Ray *rays, Hit *hits, int count);
List worldOverlaps(World *w, Area area);
List worldShapesIn(World *w, Vec low, Vec high);

#endif
