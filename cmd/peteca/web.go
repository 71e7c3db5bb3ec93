package main

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/catalog"
	"github.com/peteca-engine/peteca/cmd/peteca/internal/webpage"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/platform/transport/relay"
	"github.com/peteca-engine/peteca/systems/quiz"
)

func web(args []string) error {
	var game webpage.Game
	flags := flag.NewFlagSet("web [PACKAGE] [flags]", flag.ContinueOnError)
	dir := flags.String("o", "dist", "the `folder` to write index.html in")
	gallery := flags.Bool("gallery", false, "build every bundled game, and a page that links to them")
	serve := flags.Bool("serve", false, "then serve it on 127.0.0.1, until interrupted")
	port := flags.Int("port", 0, "the `port` for -serve (default any that is free)")
	pageFlags(flags, &game)
	var sheet launch.File
	flags.Var(&sheet, "questions", questionsUsage)
	packages, err := parse(flags, args)
	switch {
	case err != nil:
		return err
	case len(packages) > 1 || len(packages) == 1 && *gallery:
		return errors.New("web builds one package, or with -gallery the bundled games")
	case len(packages) == 1:
		game.Package = packages[0]
	}
	if err := addQuestions(&game, &sheet); err != nil {
		return err
	}
	var listener net.Listener
	if *serve { // before the build, so that a port in use is told at once
		if listener, err = net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(*port)); err != nil {
			return fmt.Errorf("-serve: %w", err)
		}
		defer listener.Close()
	}
	pages, err := buildPages(game, *gallery, *dir)
	if err != nil || !*serve {
		return err
	}
	fmt.Printf("Serving on http://%s/ (Ctrl+C stops)\n", listener.Addr())
	return http.Serve(listener, pages)
}

func pageFlags(flags *flag.FlagSet, game *webpage.Game) {
	game.Package = "."
	flags.StringVar(&game.Title, "title", "", "the `text` to show while the game loads (default the package's name)")
	flags.StringVar(&game.Language, "lang", "", "the game's language, as a `tag` such as pt-BR, for screen readers (default en)")
	flags.Func("relay", "the `URL` of the relay for online matches, such as wss://relay.example.com", func(address string) error {
		game.Flags = append(game.Flags, "relay="+address)
		return relay.CheckURL(address)
	})
}

// announce prints the name and the size of a file that has been written.
func announce(file string) {
	if info, err := os.Stat(file); err == nil {
		fmt.Printf("%s  %.2f MB\n", file, float64(info.Size())/1e6)
	}
}

// addQuestions puts the file of -questions, if one was given, in the game's page.
func addQuestions(game *webpage.Game, sheet *launch.File) error {
	if sheet.Name == "" {
		return nil
	}
	if filepath.Base(game.Package) != catalog.QuizGame {
		return errNoQuestions
	}
	if _, err := quiz.ReadCSV(sheet.Data); err != nil {
		return fmt.Errorf("%s: %w", sheet.Name, err)
	}
	game.Flags = append(game.Flags, "questions="+sheet.Inline())
	return nil
}

// buildPages returns a server of the pages that it wrote, and of nothing else in their folder.
func buildPages(game webpage.Game, gallery bool, dir string) (http.Handler, error) {
	pages := http.NewServeMux()
	add := func(address string, write func() (string, error)) error {
		file, err := write()
		if err != nil {
			return err
		}
		announce(file)
		for _, name := range []string{"{$}", "index.html"} {
			pages.HandleFunc("GET "+address+name, func(w http.ResponseWriter, r *http.Request) {
				w.Header().Set("Cache-Control", "no-cache")
				http.ServeFile(w, r, file)
			})
		}
		return nil
	}
	if !gallery {
		return pages, add("/", func() (string, error) { return webpage.Build(game, dir) })
	}
	for _, bundled := range catalog.Games() {
		err := add("/"+bundled.Name+"/", func() (string, error) {
			return webpage.Build(webpage.Game{Package: bundled.Name}, filepath.Join(dir, bundled.Name))
		})
		if err != nil {
			return nil, err
		}
	}
	err := add("/"+webpage.TeacherFolder+"/", func() (string, error) {
		return webpage.Teacher(filepath.Join(dir, catalog.QuizGame, "index.html"), filepath.Join(dir, webpage.TeacherFolder))
	})
	if err != nil {
		return nil, err
	}
	return pages, add("/", func() (string, error) { return webpage.Gallery(dir) })
}
