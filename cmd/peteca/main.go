// Peteca opens the bundled games, shows models and maps, starts new games, packs
// them for the web and the desktop, and relays their matches. Run "peteca help" for its commands.
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/peteca-engine/peteca/platform/launch"
)

// command is a word after "peteca". Given -h, it describes its flags.
type command struct {
	name, argument, summary string
	run                     func(args []string) error
}

func commands() []command {
	return []command{
		{"play", "GAME", "play one of the bundled games", play},
		{"list", "", "list the bundled games", plain("list", list)},
		{"view", "FILE", "show a glTF model or a Tiled map", view},
		{"new", "DIR", "start a game of your own", newGame},
		{"check", "[PACKAGES]", "find arithmetic that differs between processors", checkArithmetic},
		{"web", "[PACKAGE]", "build a game into one index.html", web},
		{"pack", "[PACKAGE]", "make archives to upload: web, this system, Windows", packGame},
		{"relay", "", "let desktops and browsers meet for online matches", runRelay},
		{"version", "", "print the version", plain("version", version)},
		{"help", "[COMMAND]", "describe a command and its flags", help},
	}
}

func main() { launch.Exit(run(os.Args[1:])) }

func run(args []string) error {
	if len(args) == 0 {
		return openLauncher(args)
	}
	name := strings.TrimLeft(args[0], "-")
	if name == "h" {
		name = "help"
	}
	for _, c := range commands() {
		if c.name == name {
			return c.run(args[1:])
		}
	}
	if name != args[0] {
		return openLauncher(args)
	}
	if _, err := gameNamed(name); err == nil {
		return play(args)
	}
	return fmt.Errorf("there is no command %q: \"peteca help\" lists them", name)
}

// parse reads flags that stand before or after a command's other arguments,
// and returns those.
func parse(flags *flag.FlagSet, args []string) (rest []string, err error) {
	return launch.ParseFlags(flags, "Usage: peteca "+flags.Name(), args)
}

// plain makes a command that takes no arguments.
func plain(name string, do func()) func([]string) error {
	return func(args []string) error {
		rest, err := parse(flag.NewFlagSet(name, flag.ContinueOnError), args)
		if len(rest) > 0 {
			return fmt.Errorf("%s takes no arguments, and got %q", name, rest[0])
		}
		if err == nil {
			do()
		}
		return err
	}
}

func help(args []string) error {
	if len(args) > 0 && strings.TrimLeft(args[0], "-") != "help" && args[0] != "-h" {
		return run([]string{args[0], "-h"})
	}
	fmt.Print("Peteca is an entity-component-system library for games in Go.\n\nUsage:\n")
	fmt.Printf("  %-24s %s\n", "peteca", "open the launcher")
	for _, c := range commands() {
		fmt.Printf("  %-24s %s\n", "peteca "+c.name+" "+c.argument, c.summary)
	}
	return nil
}

// thisBuild is the module that the program was built from. Only one that the
// go command fetched has a Sum.
func thisBuild() debug.Module {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main
	}
	return debug.Module{Version: "(devel)"}
}

func version() {
	fmt.Printf("peteca %s %s %s/%s\n", thisBuild().Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
