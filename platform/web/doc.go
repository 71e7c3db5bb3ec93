// Package web is the platform of a browser: a canvas that fills the page, its
// keyboard, pointers and gamepads, sound, localStorage, and a copy of the user
// interface that a screen reader can use. It builds only with GOOS=js.
//
// Games do not import it: the launch package does, and "peteca web" builds a
// game into a page. The package carries its own JavaScript, so it needs nothing
// of a page but Go's wasm_exec.js.
package web
