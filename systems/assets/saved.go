package assets

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// Register makes a reader known before its first use, so that a saved world can
// find again the files that it read. The library's own readers need no call.
func Register[T any](w *ecs.World, read Reader[T]) { readerOf(shelfOf(w), read) }

// manifest is the resource, in a saved world alone, that lists the files that were loaded.
type manifest struct{ Files []listed }

type listed struct {
	Path, Type, Reader string
	// Name is what its handle is made from, if that is not Path.
	Name string
}

func (*manifest) Describe() ecs.Description { return ecs.About[manifest]{Name: "assets.manifest"} }

func (l *library) list(w *ecs.World, f *ecs.File) error {
	m := ecs.Resource[manifest](f.World)
	for _, file := range ecs.Resource[requests](w).Abandoned {
		peteca.ForgetLoad(f, file)
	}
	for _, e := range l.entries {
		if e.pending(w) {
			peteca.ForgetLoad(f, e.file)
		}
		if e.pending(w) || e.isSet(w) {
			file := listed{Path: e.file, Type: e.reader.makes.String(), Reader: e.reader.name}
			if e.name != e.file {
				file.Name = e.name
			}
			m.Files = append(m.Files, file)
		}
	}
	return nil
}

// findAgain loads the files of a saved world. One that is gone refuses the world
// only if some handle in it is left with nothing to refer to.
func (l *library) findAgain(w *ecs.World, f *ecs.File) error {
	m := ecs.Resource[manifest](f.World)
	var failure error
	moved := map[ecs.Type]map[uint32]uint32{}
	for _, file := range m.Files {
		if err := l.loadListed(w, file, moved); errors.Is(err, errTaken) {
			return err // or its handles would show the other's contents
		} else if err != nil {
			failure = cmp.Or(failure, err)
			f.Then(func() { peteca.Warn(w, fmt.Errorf("the saved world goes without a file: %w", err)) })
		}
	}
	if m.Files = nil; len(moved) > 0 {
		f.ReplaceAssets(moved)
	}
	if f.Version == 1 {
		return l.search(w, f.MissingAssets())
	}
	if failure != nil && len(f.MissingAssets()) > 0 {
		return failure
	}
	return nil
}

// loadListed loads a file, and adds its handle to moved if this game gives it another.
func (l *library) loadListed(w *ecs.World, file listed, moved map[ecs.Type]map[uint32]uint32) error {
	fitting := slices.DeleteFunc(slices.Clone(l.readers), func(r *reader) bool { return r.makes.String() != file.Type })
	i := slices.IndexFunc(fitting, func(r *reader) bool { return r.name == file.Reader })
	was := handleOf(cmp.Or(file.Name, file.Path))
	if i < 0 { // it may have been renamed
		i = slices.IndexFunc(fitting, func(r *reader) bool {
			e := l.byFile[fileKey{r, file.Path}]
			return len(fitting) == 1 || e != nil && e.handle == was
		})
	}
	if i < 0 {
		return named(file.Path, fmt.Errorf("its reader, %s, is not known yet: give that to assets.Register", file.Reader))
	}
	r := fitting[i]
	now, err := r.load(w, file.Path)
	if err == nil && now != was {
		if moved[r.makes] == nil {
			moved[r.makes] = map[uint32]uint32{}
		}
		moved[r.makes][was] = now
	}
	return err
}

// search finds the files of a version 1 world, which has only the hashes of their
// paths. It takes the first reader of each type, and leaves images alone: they may be
// smooth or pixel art.
func (l *library) search(w *ecs.World, missing map[ecs.Type]map[uint32]bool) error {
	var readers []*reader
	for _, r := range l.readers {
		if missing[r.makes] != nil && r.makes != ecs.TypeOf[render.Image]() && !slices.ContainsFunc(readers, func(o *reader) bool { return o.makes == r.makes }) {
			readers = append(readers, r)
		}
	}
	if readers == nil {
		return nil
	}
	return fs.WalkDir(l.files, ".", func(file string, _ fs.DirEntry, _ error) error {
		for _, r := range readers {
			if missing[r.makes][handleOf(file)] {
				if _, err := r.load(w, file); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
