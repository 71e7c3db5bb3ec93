//go:build !windows

package crashlog

import (
	"os"
	"os/exec"
	"strings"
)

// hasConsole is false where standard error is lost, as a desktop leaves it: in a journal's socket or the null device.
func hasConsole() bool {
	stderr, err := os.Stderr.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && stderr.Mode()&os.ModeSocket == 0 && !os.SameFile(stderr, null)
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
