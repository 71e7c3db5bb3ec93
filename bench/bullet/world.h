#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct World World;

// Body is laid out as scenes.Body is.
typedef struct {
	float position[3], size[3], radius, length;
} Body;

World *worldNew(float gravity, float friction);
void worldFree(World *w);
void worldAddBody(World *w, const Body *body, int dynamic);
void worldAddMesh(World *w, const float *points, const uint32_t *indices, int triangles);
void worldStep(World *w, float dt);
void worldPositions(World *w, float *positions, int count);
void worldCastRays(World *w, const float *rays, float *fractions, int count);

#ifdef __cplusplus
}
#endif
