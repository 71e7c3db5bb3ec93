// Package launch runs a game from the command line. It gives every game the same
// flags, picks the platform, the renderer and the physics engine, and runs the loop:
//
//	func main() { launch.Main(mygame.Game) }
//
// Run the game with -h for the flags. A game adds its own with the standard flag
// package, before Main. A program with subcommands uses [Parse] and [Options.Run].
package launch

import (
	"context"
	"errors"
	"flag"

	"github.com/peteca-engine/peteca"
)

// Main runs a game as the command line asks, and ends the process. Call it from
// main: a window must be opened on the main goroutine.
func Main(game peteca.Plugin) {
	options, err := Parse(flag.CommandLine, arguments())
	if err == nil {
		err = options.NoArguments()
	}
	if err == nil {
		err = options.Run(context.Background(), game)
	}
	Exit(err)
}

// Exit ends the process: with status 0 if err is nil or [flag.ErrHelp], and else
// with err on standard error.
func Exit(err error) {
	var crash *crashError
	switch {
	case err == nil || errors.Is(err, flag.ErrHelp):
		exit(0, nil)
	case errors.As(err, &crash):
		exit(2, err)
	default:
		exit(1, err)
	}
}
