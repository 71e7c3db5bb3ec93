package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/starter"
)

func newGame(args []string) error {
	var project starter.Project
	flags := flag.NewFlagSet("new DIR [flags]", flag.ContinueOnError)
	flags.StringVar(&project.Template, "template", "2d", "the game to start from: `2d, 3d or versus`")
	flags.StringVar(&project.Module, "module", "", "the module's `path` (default the folder's name, made valid)")
	flags.StringVar(&project.Checkout, "replace", "", "build against the clone of Peteca in this `folder` (default what this program was built from)")
	dirs, err := parse(flags, args)
	if err != nil {
		return err
	}
	if len(dirs) != 1 || dirs[0] == "" {
		return errors.New("new needs one folder: peteca new mygame")
	}
	project.Dir = dirs[0]
	if build := thisBuild(); build.Sum != "" {
		project.Version, project.Sum = build.Version, build.Sum
	} else if project.Checkout == "" {
		_, source, _, _ := runtime.Caller(0)
		project.Checkout = filepath.Join(source, "../../..")
	}
	if err := project.Write(); err != nil {
		return err
	}
	tidy := exec.Command("go", "mod", "tidy")
	tidy.Dir, tidy.Env = project.Dir, withLibraryPrivate()
	if output, err := tidy.CombinedOutput(); err != nil {
		return fmt.Errorf("%s is written, but needs \"go mod tidy\", which failed: %w\n%s", project.Dir, err, output)
	}
	fmt.Printf(`The game is in %s. From there:

  go run .             play it (the first build takes over a minute)
  go run . -autoplay   watch its bot play
  go test              test it, with no display
  peteca web           build it into one index.html
  peteca pack          make the archives to upload
`, project.Dir)
	return nil
}

// withLibraryPrivate returns an environment in which the go command asks no proxy and no checksum
// database about Peteca, which they do not know. The game's go.sum has its checksum instead.
func withLibraryPrivate() []string {
	env := os.Environ()
	for _, name := range []string{"GONOPROXY", "GONOSUMDB"} {
		patterns, _ := exec.Command("go", "env", name).Output() // if go cannot run, the caller will say so
		env = append(env, name+"="+strings.TrimSpace(string(patterns))+","+starter.Library)
	}
	return env
}
