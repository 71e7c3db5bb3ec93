//go:build bullet && cgo

#include "world.h"

#include <btBulletDynamicsCommon.h>

#include <memory>
#include <vector>

struct World {
	// The world goes first when these are freed, since it refers to the rest.
	btTriangleMesh triangles;
	std::vector<std::unique_ptr<btCollisionShape>> shapes;
	std::vector<std::unique_ptr<btRigidBody>> bodies;
	btDefaultCollisionConfiguration configuration;
	btCollisionDispatcher dispatcher{&configuration};
	btDbvtBroadphase broadphase;
	btSequentialImpulseConstraintSolver solver;
	btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
	float friction;

	void add(btCollisionShape *shape, const btVector3 &at, float mass) {
		btVector3 inertia(0, 0, 0);
		if (mass > 0) {
			shape->calculateLocalInertia(mass, inertia);
		}
		btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape, inertia);
		info.m_startWorldTransform.setOrigin(at);
		info.m_friction = btSqrt(friction); // a contact multiplies those of its two bodies
		shapes.emplace_back(shape);
		bodies.emplace_back(new btRigidBody(info));
		if (mass > 0) {
			bodies.back()->setActivationState(DISABLE_DEACTIVATION);
		}
		world.addRigidBody(bodies.back().get());
	}
};

static btVector3 vector(const float *v) { return btVector3(v[0], v[1], v[2]); }

World *bulletNew(float gravity, float friction) {
	World *w = new World;
	w->world.setGravity(btVector3(0, -gravity, 0));
	w->friction = friction;
	return w;
}

void bulletFree(World *w) { delete w; }

void bulletAddBody(World *w, const Body *b, int dynamic) {
	float r = b->radius, volume = SIMD_PI * r * r * (b->length + 4 * r / 3);
	btCollisionShape *shape;
	if (r == 0) {
		shape = new btBoxShape(vector(b->size) / 2);
		volume = b->size[0] * b->size[1] * b->size[2];
	} else if (b->length == 0) {
		shape = new btSphereShape(r);
	} else {
		shape = new btCapsuleShape(r, b->length);
	}
	w->add(shape, vector(b->position), dynamic ? volume : 0);
}

void bulletAddMesh(World *w, const float *points, const uint32_t *indices, int triangles) {
	for (int i = 0; i < triangles; i++, indices += 3) {
		w->triangles.addTriangle(vector(points + 3 * indices[0]), vector(points + 3 * indices[1]), vector(points + 3 * indices[2]));
	}
	w->add(new btBvhTriangleMeshShape(&w->triangles, true), btVector3(0, 0, 0), 0);
}

void bulletStep(World *w, float dt) { w->world.stepSimulation(dt, 0); }

void bulletPositions(World *w, float *positions, int count) {
	for (int i = 0; i < 3 * count; i++) {
		positions[i] = w->bodies[i / 3]->getCenterOfMassPosition()[i % 3];
	}
}

void bulletCastRays(World *w, const float *rays, float *fractions, int count) {
	for (int i = 0; i < count; i++, rays += 6) {
		btCollisionWorld::ClosestRayResultCallback hit(vector(rays), vector(rays + 3));
		w->world.rayTest(hit.m_rayFromWorld, hit.m_rayToWorld, hit);
		fractions[i] = hit.m_closestHitFraction;
	}
}
