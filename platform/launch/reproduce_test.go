//go:build !js

package launch

import "testing"

func TestTheCommandIsQuotedForItsShell(t *testing.T) {
	for want, words := range map[string][]string{
		`cave.exe -replay C:\Users\ana\a.rec`:                        {"windows", "cave.exe", "-replay", `C:\Users\ana\a.rec`},
		`go "C:\Ana D'Ávila\a.rec" "C:\my maps\\" "a""b" "a,b"`:      {"windows", "go", `C:\Ana D'Ávila\a.rec`, `C:\my maps\`, `a"b`, "a,b"},
		"\"C:\\My Games\\a.exe\"\n\nIn PowerShell, put & before it.": {"windows", `C:\My Games\a.exe`},
		`./cave '/home/d'\''a b/a.rec'`:                              {"linux", "./cave", "/home/d'a b/a.rec"},
	} {
		if got := commandLine(words[0], words[1:]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
