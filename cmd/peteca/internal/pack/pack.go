// Package pack makes the archives that an author uploads: a game for the web, for this system and for Windows.
package pack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/natefinch/atomic"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/webpage"
)

// Game says what to pack.
type Game struct {
	webpage.Game
	// Icon is the path of a picture. It defaults to icon.png in the package's folder, and then to Peteca's.
	Icon string
}

// Result is an archive that was written, or else why one was left out.
type Result struct{ File, Note string }

// A job is one game being packed.
type job struct {
	Game
	name, scratch string
	icon          []byte
}

// Write makes each archive in a folder, and tells of it as it is done. One that fails leaves the old file.
func Write(game Game, dir string, done func(Result)) error {
	main, err := game.Resolve()
	if err != nil {
		return err
	}
	j := job{Game: game, name: main.Name}
	if j.icon, err = readIcon(game.Icon, main.Dir); err != nil {
		return err
	}
	if j.scratch, err = os.MkdirTemp("", "peteca-pack-"); err != nil {
		return err
	}
	defer os.RemoveAll(j.scratch)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, t := range targets(runtime.GOOS) {
		if t.missing != "" {
			done(Result{Note: t.missing})
			continue
		}
		file := filepath.Join(dir, j.name+"-"+t.label()+".zip")
		if err := j.archive(t, file); err != nil {
			return fmt.Errorf("packing for %s: %w", t.label(), err)
		}
		done(Result{File: file})
	}
	return nil
}

func (j job) archive(t target, file string) error {
	build, mode := j.program, fs.FileMode(0o755)
	if t.os == "js" {
		build, mode = j.page, 0o644
	}
	path, err := build(t)
	if err != nil {
		return err
	}
	game, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	licences, err := licencesOf(t, j.Package)
	if err != nil {
		return err
	}
	var archive bytes.Buffer
	out := zip.NewWriter(&archive)
	if err := errors.Join(add(out, filepath.Base(path), mode, game), add(out, "LICENSES.txt", 0o644, licences), out.Close()); err != nil {
		return err
	}
	return cmp.Or(atomic.WriteFile(file, &archive), os.Chmod(file, 0o644))
}

func add(archive *zip.Writer, name string, mode fs.FileMode, content []byte) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
	header.SetMode(mode)
	entry, err := archive.CreateHeader(header)
	if err == nil {
		_, err = entry.Write(content)
	}
	return err
}

func (j job) page(target) (string, error) { return webpage.Build(j.Game.Game, j.scratch) }

func (j job) program(t target) (string, error) {
	path := filepath.Join(j.scratch, j.name)
	linking := "-s -w -X " + launchPackage + ".language=" + j.Language
	if t.os == "windows" {
		resources, err := j.resources(t)
		if err != nil {
			return "", err
		}
		path, linking = path+".exe", linking+` -H windowsgui -linkmode external -extldflags "-static '`+resources+`'"`
	}
	if _, err := t.goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags="+linking, "-o", path, j.Package); err != nil {
		return "", err
	}
	if t.os == runtime.GOOS {
		return path, j.try(path)
	}
	return path, nil
}
