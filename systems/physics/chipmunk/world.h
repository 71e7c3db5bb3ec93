//go:build chipmunk && cgo

#ifndef PETECA_WORLD_H
#define PETECA_WORLD_H

#include <chipmunk/chipmunk_private.h>

#include "binding.h"

// The constants of package engine.
#define SLOP 0.005
#define SLEEP_SPEED 0.05
#define SLEEP_DELAY 0.5
#define BOUNCE_SPEED 1.0
#define LIMIT 1e6
enum { STATIC, KINEMATIC, DYNAMIC };
enum { SPRING_ROW, MOTOR_ROW, PIN = 5 }; // roles of package linkage

// A sweep lets a body sink SKIN into what it hits, so that Chipmunk, which sees
// only overlaps, finds a contact there. Any overlap up to GRAZE is a mere touch.
#define SKIN (2 * SLOP)
#define GRAZE (4 * SLOP)

// FACING is the least cosine between a normal and a one-way face that holds a body.
#define FACING 0.7

// Collision types. A pair of PLAIN shapes runs no code of ours.
enum { PLAIN, SPECIAL };

// Piece is the user data of a cpShape.
typedef struct {
	cpShape *shape;
	cpShape *core;  // the shape less SKIN all round, made by the first sweep
	cpVect centre;  // in the body's coordinates
	cpFloat inner;  // the radius of a circle about the centre that fits inside
	cpFloat reach;  // from the body's centre of mass to its farthest point, less its radius
	cpVect oneWay;
	cpFloat belt;
	Part part;
	uint64_t order; // tells which shape of a pair is A
	bool report;
} Piece;

// Body starts with its cpBody, so that a pointer to one is a pointer to the other.
typedef struct {
	cpBody cp;
	uint64_t tag;
	uint32_t id;
	uint8_t kind;
	cpFloat lift, drag, spinDrag;
	cpFloat sweepBeyond; // the longest move in one step that needs no sweep
	cpFloat fastBeyond;  // the same, against shapes that are not static and solid
	cpFloat reach;       // the greatest of its pieces'
	// What it does in a step, and what meet.c has done to it. All are zero between steps.
	cpVect run;
	cpFloat turn;
	int changes;
	bool stopped, driven;
	int count;
	Piece pieces[];
} Body;

struct World {
	cpSpace *space;
	List bodies; // of Body *, by id
	List waiting; // of Body *: static ones whose shapes the space has yet to get
	int newStatics; // static shapes made since it last got them
	List moved, events, contacts, parts, placed;
	List fast, meetings; // scratch for meet.c
	int sensors;
	bool stale; // bodies have moved since Chipmunk last placed their shapes
};

void *listGrow(List *list, size_t size);
#define APPEND(list, Type) (*(Type *)listGrow(&(list), sizeof(Type)))

static inline cpVect toCp(Vec v) { return cpv(v.x, v.y); }
static inline Vec fromCp(cpVect v) { return (Vec){v.x, v.y}; }
static inline Piece *pieceOf(const cpShape *s) { return s->userData; }
static inline uint8_t kindOf(const cpShape *s) { return ((Body *)s->body)->kind; }

static inline Body *bodyOf(World *w, uint32_t id) {
	return id < (uint32_t)w->bodies.count ? ((Body **)w->bodies.items)[id] : NULL;
}

// ignores is stricter than Chipmunk's filter, for which one layer in common is enough.
static inline bool ignores(const cpShape *a, const cpShape *b) {
	return (a->filter.categories & ~b->filter.mask) || (b->filter.categories & ~a->filter.mask);
}

// solidFace returns a shape's one-way direction in the world, or zero.
static inline cpVect solidFace(const cpShape *s) {
	return cpTransformVect(s->body->transform, pieceOf(s)->oneWay);
}

cpShape *shapeNew(cpBody *body, const Shape *def);
int shapePoints(const cpShape *s, cpVect points[8], cpFloat *radius);
bool castCircle(const cpShape *s, cpVect from, cpVect to, cpFloat radius, cpSegmentQueryInfo *hit);
void admitStatics(World *w);
void bodyFree(Body *body);
void watchContacts(World *w);
bool hasBegun(World *w, const cpShape *a, const cpShape *b);
bool joined(const cpBody *body, const cpBody *other);
void keepOutOfKinematics(World *w);
void setPath(World *w, Body *body, cpVect run, cpFloat turn);
void sweepBodies(World *w);
cpBB wayOf(cpShape *s);
cpFloat sweep(World *w, Body *body, cpVect move);

#endif
