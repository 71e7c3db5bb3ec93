// Package crashlog keeps what a crash leaves, and tells a player who has no console where that is.
package crashlog

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/peteca-engine/peteca/internal/savedata"
)

// kept is how many files of one extension a user has at most, of all games together.
const kept = 10

// Keep writes a file where only this user can read it, and removes the oldest of its kind.
func Keep(game, extension string, content []byte) (path string, err error) {
	dir, err := folder()
	if err != nil {
		return "", err
	}
	entries, _ := os.ReadDir(dir) // in the order of their names, which start with the time
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool {
		return !strings.HasPrefix(e.Name(), "crash-") || filepath.Ext(e.Name()) != extension
	})
	for _, old := range entries[:max(0, len(entries)+1-kept)] {
		os.Remove(filepath.Join(dir, old.Name()))
	}
	file, err := os.CreateTemp(dir, "crash-"+time.Now().UTC().Format("20060102-150405.000")+"-"+savedata.Slug(game)+"-*"+extension)
	if err != nil {
		return "", err
	}
	_, err = file.Write(content)
	return file.Name(), errors.Join(err, file.Close())
}

func folder() (string, error) {
	cache, err := os.UserCacheDir()
	dir := filepath.Join(cache, "peteca", "crashes")
	if err != nil || os.MkdirAll(dir, 0o700) != nil {
		return os.MkdirTemp("", "peteca-crash-") // which is private too
	}
	return dir, nil
}
