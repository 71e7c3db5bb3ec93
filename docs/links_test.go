package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^):#\s]*)(?:#([^)\s]+))?\)`)
	codeSpan    = regexp.MustCompile("(?ms)^ *```.*?^ *```|`[^`\n]*`")
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

// leadsSomewhere reports whether a file exists and, unless the anchor is empty, has such a heading.
func leadsSomewhere(file, anchor string) bool {
	if _, err := os.Stat(file); err != nil || anchor == "" {
		return err == nil
	}
	for line := range strings.Lines(read(file)) {
		heading := strings.TrimSpace(notInAnchor.ReplaceAllString(strings.ToLower(line), ""))
		if line[0] == '#' && strings.ReplaceAll(heading, " ", "-") == anchor {
			return true
		}
	}
	return false
}

func TestEveryLinkLeadsToAFileAndAHeading(t *testing.T) {
	if !leadsSomewhere("states.md", "slow-motion-and-timers") || leadsSomewhere("states.md", "timers") || leadsSomewhere("nowhere.md", "") {
		t.Error("a link is to need its file and its whole heading")
	}
	for _, page := range pages() {
		for _, parts := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(read(page), ""), -1) {
			file := page
			if parts[1] != "" {
				file = filepath.Join(filepath.Dir(page), parts[1])
			}
			if !leadsSomewhere(file, parts[2]) {
				t.Errorf("%s has a broken link: %s", page, parts[0][1:])
			}
		}
	}
}
