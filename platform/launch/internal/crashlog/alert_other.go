//go:build !windows

package crashlog

import (
	"os"
	"os/exec"
	"slices"
	"strings"
)

func hasConsole() bool { return seen(os.Stderr) }

// seen is false for output that is lost, as a desktop leaves it: in a journal's socket, the
// null device or the session's log.
func seen(output *os.File) bool {
	info, err := output.Stat()
	if err != nil || info.Mode()&os.ModeSocket != 0 {
		return false
	}
	home, _ := os.UserHomeDir()
	return !slices.ContainsFunc([]string{
		os.DevNull, home + "/.xsession-errors", home + "/.local/share/sddm/xorg-session.log", home + "/.local/share/sddm/wayland-session.log",
	}, func(path string) bool {
		lost, err := os.Stat(path)
		return err == nil && os.SameFile(info, lost)
	})
}

// alert uses the first of the desktops' own programs that is installed. Each takes the text as plain text.
func alert(title, text string) {
	text = strings.ReplaceAll(text, "\x00", "")
	for _, command := range [][]string{
		{"osascript", "-e", "on run given", "-e", "display alert (item 1 of given) message (item 2 of given)", "-e", "end run", "--", title, text},
		{"zenity", "--error", "--no-markup", "--title=" + title, "--text=" + text},
		{"kdialog", "--title", title, "--error", text},
		{"xmessage", "-title", title, "-center", text},
	} {
		if dialog := exec.Command(command[0], command[1:]...); dialog.Start() == nil {
			_ = dialog.Wait()
			return
		}
	}
}
