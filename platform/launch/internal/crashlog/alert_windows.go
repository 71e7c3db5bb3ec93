package crashlog

import (
	"strings"

	"golang.org/x/sys/windows"
)

// hasConsole is true as well where standard error goes to a file or a pipe.
func hasConsole() bool {
	var mode uint32
	kind, _ := windows.GetFileType(windows.Stderr)
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE || windows.GetConsoleMode(windows.Stderr, &mode) == nil
}

func alert(title, text string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", "")), windows.StringToUTF16Ptr(title),
		windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
