package storage

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/peteca-engine/peteca/internal/savedata"
)

// Why a save did not load. Test for them with [errors.Is].
var (
	ErrCorrupt = errors.New("the save is corrupt")
	ErrNewer   = errors.New("the save is from a newer version of the game")
)

// Format describes how a T is saved: as JSON, beside its version.
type Format[T any] struct {
	// Name tells a game's saves apart, and is part of the file's name.
	Name string
	// Version starts at 1, which 0 also means. Raise it when T changes.
	Version int
	// Migrations turn the data of the version at each key into that of the
	// next. A version that only added or dropped fields needs none.
	Migrations map[int]Migration
	// Check, if set, may repair a loaded value, or refuse it as corrupt. Like Merge,
	// it may be called on another goroutine, and must use nothing but its arguments.
	Check func(*T) error
	// Merge, if set, corrects what is saved when another window or tab has changed
	// the save too. This run changed base into ours, the store holds theirs, and
	// merged starts as what the rules in docs/saving.md make of them.
	Merge func(merged *T, base, ours, theirs T)
	// Autosave is the time between saves while a game runs. Zero means five seconds.
	Autosave time.Duration
}

// Migration turns one version's JSON into the next one's. [Migrate] makes one.
type Migration func(old []byte) ([]byte, error)

// Migrate returns the Migration that a function on the two versions' types describes.
func Migrate[Old, New any](upgrade func(Old) New) Migration {
	return func(data []byte) ([]byte, error) {
		var old Old
		if _, err := savedata.Unmarshal(data, &old); err != nil {
			return nil, err
		}
		return savedata.Marshal(new(upgrade(old)), nil)
	}
}

// FileName returns the name in a [Store] of this save of a game. Both names may be
// any text, and no other two have the same file, even where letter case is ignored.
func (f Format[T]) FileName(game string) string {
	name := strings.ReplaceAll(savedata.Escape(f.Name), "-", "+") // so that the last hyphen parts the two
	return savedata.Escape(game) + "-" + name + ".json"
}

func (f Format[T]) version() int { return max(f.Version, 1) }

// Encode returns the bytes of a save that holds value.
func (f Format[T]) Encode(value *T) ([]byte, error) {
	data, err := savedata.Marshal(value, nil)
	if err != nil {
		return nil, err
	}
	return savedata.Envelope{Version: f.version(), Data: data}.Bytes()
}

// Decode reads a save into value. Fields that the save lacks keep what value
// held, so value supplies the defaults; a map or a slice is replaced whole.
// After an error, value is unchanged.
func (f Format[T]) Decode(save []byte, value *T) error {
	err := f.decode(save, value)
	if err != nil && !errors.Is(err, ErrNewer) {
		return fmt.Errorf("%w: %w", ErrCorrupt, err)
	}
	return err
}

func (f Format[T]) decode(save []byte, value *T) error {
	data, err := f.unwrap(save)
	if err != nil {
		return err
	}
	loaded := *value
	if err := savedata.Detach(&loaded); err != nil {
		return err
	}
	if _, err := savedata.Unmarshal(data, &loaded); err != nil {
		return err
	}
	if f.Check != nil {
		if err := f.Check(&loaded); err != nil {
			return err
		}
	}
	*value = loaded
	return nil
}

// unwrap returns a save's data, migrated to the current version.
func (f Format[T]) unwrap(save []byte) ([]byte, error) {
	e, err := savedata.Open(save)
	switch {
	case err != nil:
		return nil, err
	case e.Version > f.version():
		return nil, fmt.Errorf("%w (%d, and this one reads up to %d)", ErrNewer, e.Version, f.version())
	case e.Version < 1:
		return nil, errors.New(`it has no "version" of 1 or more`)
	case e.Data == nil || string(e.Data) == "null":
		return nil, errors.New(`it has no "data"`)
	}
	for from := e.Version; from < f.version(); from++ {
		if migrate := f.Migrations[from]; migrate != nil {
			if e.Data, err = migrate(e.Data); err != nil {
				return nil, fmt.Errorf("migrating from version %d: %w", from, err)
			}
		}
	}
	return e.Data, nil
}
