// Package peteca assembles games from components and systems.
package peteca
