//go:build !cgo && !js

package opengl

import "errors"

func newDriver() (driver, error) {
	return nil, errors.New("opengl: this program was built without cgo: build it with CGO_ENABLED=1, or use -renderer soft")
}
