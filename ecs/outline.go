package ecs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"unicode/utf8"
	"unsafe"
)

// maxSaveBytes is the largest file that Load reads.
const maxSaveBytes = 1 << 30

// maxStamp is the latest time in a file, so that no game sees the time wrap around.
const maxStamp stamp = 1 << 62

// outline is a file with the game's own values still unread. How to read them
// depends on other parts, which an editor may have put in any order.
type outline struct {
	source  []byte
	format  string
	version int
	moment
	vacant   []Entity
	tables   []tableOutline
	turns    []savedTurn
	versions []savedVersion

	resources, events, changes, attachments []section
}

type tableOutline struct {
	entities         []Entity
	components       []section
	unsaved, without []string
}

// section is what a file holds under the name of a type.
type section struct {
	name string
	scanner
}

func readOutline(in io.Reader, plans *codecs) (*outline, error) {
	data, err := io.ReadAll(io.LimitReader(in, maxSaveBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxSaveBytes:
		return nil, errors.New("the file is larger than the limit of 1 GiB")
	case !utf8.Valid(data):
		return nil, errors.New("the file is not UTF-8: it is no saved world, or was saved again in another encoding")
	}
	r := outliner{&scanner{data: bytes.TrimPrefix(data, []byte("\uFEFF"))}, plans}
	o := outline{source: data}
	if err = r.object(func(key string) error { return r.part(&o, key) }); err == nil && r.peek() != 0 {
		err = r.wants("the end of the file")
	}
	switch {
	case o.format == saveFormat && o.version > saveVersion:
		return nil, fmt.Errorf("the file is of version %d, and this program reads up to %d: update it", o.version, saveVersion)
	case err != nil:
		return nil, damaged(err)
	case o.format != saveFormat:
		return nil, errors.New("the file is not a saved world")
	case o.now > maxStamp:
		return nil, damaged(errors.New("its time is out of range"))
	}
	return &o, nil
}

func damaged(err error) error { return fmt.Errorf("the file is damaged: %w", err) }

type outliner struct {
	*scanner
	plans *codecs
}

func readValue[T any](r outliner, value *T) error {
	return r.plans.of(reflect.TypeFor[T]()).read(r.scanner, unsafe.Pointer(value))
}

func (r outliner) part(o *outline, key string) error {
	switch key {
	case "format":
		return readValue(r, &o.format)
	case "version":
		return readValue(r, &o.version)
	case "now":
		return readValue(r, &o.now)
	case "round":
		return readValue(r, &o.round)
	case "lastRound":
		return readValue(r, &o.lastRound)
	case "vacant":
		return readValue(r, &o.vacant)
	case "turns":
		return readValue(r, &o.turns)
	case "versions":
		return readValue(r, &o.versions)
	case "tables":
		return r.list(func() error {
			o.tables = append(o.tables, tableOutline{})
			return r.object(func(key string) error { return r.tablePart(&o.tables[len(o.tables)-1], key) })
		})
	case "resources":
		return r.sections(&o.resources)
	case "events":
		return r.sections(&o.events)
	case "changes":
		return r.sections(&o.changes)
	case "attachments":
		return r.sections(&o.attachments)
	}
	_, err := r.skip() // of a newer version, which is then refused as such
	return err
}

func (r outliner) tablePart(t *tableOutline, key string) error {
	switch key {
	case "entities":
		return readValue(r, &t.entities)
	case "components":
		return r.sections(&t.components)
	case "unsaved":
		return readValue(r, &t.unsaved)
	case "without":
		return readValue(r, &t.without)
	}
	_, err := r.skip()
	return err
}

func (r outliner) sections(list *[]section) error {
	return r.object(func(name string) error {
		value, err := r.skip()
		*list = append(*list, section{name, value})
		return err
	})
}
