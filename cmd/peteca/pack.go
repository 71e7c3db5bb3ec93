package main

import (
	"errors"
	"flag"
	"fmt"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/pack"
)

func packGame(args []string) error {
	var game pack.Game
	flags := flag.NewFlagSet("pack [PACKAGE] [flags]", flag.ContinueOnError)
	dir := flags.String("o", "dist", "the `folder` to write the archives in")
	flags.StringVar(&game.Icon, "icon", "", "a square `picture` for the Windows program (default icon.png beside the game's source, or Peteca's)")
	pageFlags(flags, &game.Game)
	packages, err := parse(flags, args)
	switch {
	case err != nil:
		return err
	case len(packages) > 1:
		return errors.New("pack takes one package")
	case len(packages) == 1:
		game.Package = packages[0]
	}
	fmt.Println("Building. The first build for each system takes some minutes.")
	return pack.Write(game, *dir, func(r pack.Result) {
		if r.File == "" {
			fmt.Println(r.Note)
		} else {
			announce(r.File)
		}
	})
}
