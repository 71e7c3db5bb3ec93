#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct World World;

// Body is laid out as scenes.Body is.
typedef struct {
	float position[3], size[3], radius, length;
} Body;

World *bulletNew(float gravity, float friction);
void bulletFree(World *w);
void bulletAddBody(World *w, const Body *body, int dynamic);
void bulletAddMesh(World *w, const float *points, const uint32_t *indices, int triangles);
void bulletStep(World *w, float dt);
void bulletPositions(World *w, float *positions, int count);
void bulletCastRays(World *w, const float *rays, float *fractions, int count);

#ifdef __cplusplus
}
#endif
