package main

import (
	"context"
	"errors"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/viewer"
	"github.com/peteca-engine/peteca/platform/launch"
)

func view(args []string) error {
	options, err := launch.Parse(nil, args)
	if err != nil {
		return err
	}
	if len(options.Args) != 1 {
		return errors.New("view needs one file: a glTF model or a Tiled map")
	}
	game, err := viewer.Open(options.Args[0])
	if err != nil {
		return err
	}
	return options.Run(context.Background(), game)
}
