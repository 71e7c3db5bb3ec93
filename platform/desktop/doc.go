// Package desktop is the platform for Linux, macOS and Windows: a GLFW window
// with an OpenGL context, the keyboard, the mouse and gamepads. It needs cgo.
// A game does not import it; the launch package does.
package desktop
