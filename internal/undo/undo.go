// Package undo takes back what a tick has changed beside the world, where a snapshot does not reach.
package undo

import "slices"

// Log is attached to a world during a tick that may be taken back.
type Log struct {
	back, final []func()
	// Files says that the tick has changed which files are loaded.
	Files bool
}

// Note is given the way to take back a change.
func (l *Log) Note(back func()) { l.back = append(l.back, back) }

// WhenFinal puts off what cannot be taken back. A nil log does it at once.
func (l *Log) WhenFinal(do func()) {
	if l == nil {
		do()
	} else {
		l.final = append(l.final, do)
	}
}

// Undo takes back all the changes, from the last, and empties the log.
func (l *Log) Undo() {
	for _, back := range slices.Backward(l.back) {
		back()
	}
	*l = Log{}
}

// Keep makes the changes final, and empties the log.
func (l *Log) Keep() {
	for _, do := range l.final {
		do()
	}
	*l = Log{}
}
