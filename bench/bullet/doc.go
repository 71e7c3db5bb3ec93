// Package bullet runs the 3D scenes in Bullet, as a baseline for the benchmarks. It is
// empty without cgo and the build tag bullet, which need Debian's libbullet-dev.
package bullet
