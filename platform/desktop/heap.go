//go:build cgo

package desktop

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static void keep_heap(void) {
#ifdef __GLIBC__
	mallopt(M_TRIM_THRESHOLD, 32 << 20);
	mallopt(M_MMAP_THRESHOLD, 2 << 20);
#endif
}
*/
import "C"

// keepHeap stops glibc from handing freed memory back to the system at once. Mesa's software
// rasteriser allocates and frees megabytes in each frame, and would fault every page in again.
func keepHeap() { C.keep_heap() }
