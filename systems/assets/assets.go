// Package assets loads files from an [fs.FS] into a world, once each, as
// [ecs.Asset] handles that are named by their paths:
//
//	//go:embed art
//	var files embed.FS
//
//	app.Use(assets.From(files))
//	hero := assets.Load(w, assets.Image, "art/hero.png")
//
// [Request] loads in the background instead, and the [Progress] resource says
// how far it is. A file on a disk is loaded again whenever it changes, and
// [Unload] frees one.
package assets

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/assetfile"
)

// Reader makes a value from the file of that name, and any that it refers to.
// [Image], [PixelArt], [Sheet], [PixelSheet], [Font] and [Sound] are readers. One may run on
// any goroutine. If the value has a method Release(), that is called when it
// is unloaded or a reload replaces it. Readers are told apart by their functions,
// so all the closures of one function literal count as one.
type Reader[T any] func(fsys fs.FS, name string) (*T, error)

// Installer is a value whose parts are assets too, as a model's meshes are.
type Installer interface {
	// Install adds the parts to a world, under names that begin with the file's.
	// They are freed with the value.
	Install(w *ecs.World, name string)
}

// From returns the plugin that loads from files: an embed.FS, which works in a
// browser too, or an [os.DirFS], whose changes are then followed. A path may
// differ from the file's in letter case, in the form of its accents and by
// backslashes. A symbolic link that leads out of files is an error.
func From(files fs.FS) peteca.Plugin {
	return func(app *peteca.App) {
		w := app.World
		l := shelfOf(w)
		if l.files != nil {
			panic("assets: From is used twice: give it one file system that holds everything")
		}
		l.files = files
		Register(w, Image)
		Register(w, PixelArt)
		Register(w, Sheet)
		Register(w, PixelSheet)
		Register(w, Font)
		Register(w, Sound)
		w.OnSave(0, func(f *ecs.File) error { return l.list(w, f) })
		w.OnLoad(-100, func(f *ecs.File) error { return l.findAgain(w, f) })
		app.On(peteca.First, reloadChanged)
	}
}

// Load is [Try] for a file that the game cannot do without: an error ends the
// game, through [peteca.Fail]. Until then the handle refers to nothing.
func Load[T any](w *ecs.World, read Reader[T], name string) ecs.Asset[T] {
	asset, err := Try(w, read, name)
	if err != nil {
		peteca.Fail(w, err)
	}
	return asset
}

// Try reads a file now, unless the world has it already, and returns its handle.
// That is ecs.NamedAsset[T](name), unless another reader has made a T of the file.
// It is zero, with an error, if another name has the same handle.
func Try[T any](w *ecs.World, read Reader[T], name string) (ecs.Asset[T], error) {
	l := libraryOf(w)
	e, err := entryOf(w, l, read, name)
	if err != nil {
		return 0, err
	}
	asset := ecs.Asset[T](e.handle)
	if asset.Get(w) != nil {
		return asset, nil
	}
	got := readWatched(l.files, read, name)
	if got.err != nil {
		return asset, got.err
	}
	return asset, install(w, e, got)
}

// Unload frees what a handle from [Load], [Try] or [Request] refers to, with its
// parts and the renderers' copies, or gives up waiting for it. The handle then
// refers to nothing until the file is loaded again, so despawn what shows it.
// Any other handle is left alone.
func Unload[T any](w *ecs.World, asset ecs.Asset[T]) {
	l := libraryOf(w)
	if e := l.byHandle[handleKey{ecs.TypeOf[T](), uint32(asset)}]; e != nil {
		l.unload(w, e)
	}
}

// UnloadFolder is [Unload] for every file that was loaded from a folder or from
// one inside it, such as all those of a level.
func UnloadFolder(w *ecs.World, folder string) {
	l, prefix := libraryOf(w), assetfile.Fold(folder)+"/"
	for _, e := range slices.Clone(l.entries) {
		// The Release of one may have unloaded another.
		if l.byFile[e.fileKey] == e && (prefix == "./" || strings.HasPrefix(assetfile.Fold(e.file), prefix)) {
			l.unload(w, e)
		}
	}
}

// Progress is the resource that counts the files given to [Request].
type Progress struct {
	// Finished counts those that failed too.
	Finished, Requested int
	// Errors has a message for each that failed.
	Errors []string
}

// Describe makes it local, as loads are this machine's.
func (*Progress) Describe() ecs.Description { return ecs.About[Progress]{Class: ecs.Local} }

// Done reports whether nothing is left to wait for.
func (p *Progress) Done() bool { return p.Finished == p.Requested }

// Fraction goes from 0 to 1, for a progress bar.
func (p *Progress) Fraction() float32 {
	if p.Done() {
		return 1
	}
	return float32(p.Finished) / float32(p.Requested)
}

// Request reads a file in the background, unless the world has it or awaits it.
// The handle can go into components at once: they show when it has arrived.
func Request[T any](w *ecs.World, read Reader[T], name string) ecs.Asset[T] {
	l := libraryOf(w)
	e, err := entryOf(w, l, read, name)
	if err != nil {
		progress := ecs.Resource[Progress](w)
		progress.Requested++
		progress.finish(err)
		return 0
	}
	asset := ecs.Asset[T](e.handle)
	if asset.Get(w) != nil || e.pending(w) {
		return asset
	}
	r := ecs.Resource[requests](w)
	r.Awaited = append(r.Awaited, e.number)
	l.add(w, e)
	ecs.AddAsset[T](w, e.name, nil) // no other name may take the handle meanwhile
	ecs.Resource[Progress](w).Requested++
	peteca.LoadInBackground(w, name,
		func() (result[T], error) { return readWatched(l.files, read, name), nil },
		func(w *ecs.World, got result[T]) {
			if r := ecs.Resource[requests](w); !drop(&r.Awaited, e.number) { // it was unloaded
				drop(&r.Abandoned, name)
				return
			}
			if got.err == nil && asset.Get(w) == nil {
				got.err = install(w, e, got)
			}
			ecs.Resource[Progress](w).finish(got.err)
		})
	return asset
}

func (p *Progress) finish(err error) {
	p.Finished++
	if err != nil {
		p.Errors = append(p.Errors, err.Error())
	}
}

func named(name string, err error) error { return fmt.Errorf("assets: %s: %w", name, err) }
