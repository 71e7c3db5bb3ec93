package crashlog

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestRecordingsOfCrashesArePrivateAndFew(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	var path string
	for range kept + 3 {
		var err error
		if path, err = Keep("../Cats/Dogs", ".rec", []byte("x")); err != nil || !strings.HasPrefix(path, home) {
			t.Fatal(path, err)
		}
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != kept {
		t.Errorf("there are %d", len(entries))
	}
	for _, private := range []string{path, filepath.Dir(path)} {
		if info, err := os.Stat(private); err != nil || runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s: %v, %v", private, info, err)
		}
	}
}
