//go:build !windows

package crashlog

import (
	"os"
	"testing"
)

func TestADesktopsLogIsNoConsole(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	for path, want := range map[string]bool{os.DevNull: false, home + "/.xsession-errors": false, home + "/game.log": true} {
		file, err := os.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := seen(file); got != want {
			t.Errorf("%s is seen: %v", path, got)
		}
		file.Close()
	}
}
