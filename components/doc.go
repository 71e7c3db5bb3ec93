// Package components holds the plain data that several systems share: where an
// entity is, what it looks like, and how it collides.
package components
