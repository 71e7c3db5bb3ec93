package quiz

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// row is a row of a spreadsheet, with the number that its margin shows.
type row struct {
	number int
	cells  []string // without the blank ones at the end
	width  int      // with them
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// decode takes what is not Unicode for Windows-1252, which is what Excel saves.
func decode(data []byte) (string, error) {
	unmarked := charmap.Windows1252.NewDecoder()
	if utf8.Valid(data) {
		unmarked = utf.UTF8.NewDecoder()
	}
	text, _, err := transform.Bytes(utf.BOMOverride(unmarked), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(norm.NFC.String(string(text))), err
}

// splitRows leaves out blank rows, and the fences around a table that was copied from a chat.
// Package csv will not do: it fails on a cell that only begins with a quotation,
// or with LazyQuotes swallows the rows that follow, and typed or pasted text has those.
func splitRows(text string, separator byte) (rows []row) {
	for number := 1; text != ""; number++ {
		r := row{number: number}
		for more := true; more; r.width++ {
			var cell string
			cell, text = cutCell(text, separator)
			r.cells = append(r.cells, tidy(cell))
			more = text != "" && text[0] == separator
			text = text[min(1, len(text)):]
		}
		for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
			r.cells = r.cells[:len(r.cells)-1]
		}
		if len(r.cells) > 0 && !strings.HasPrefix(r.cells[0], "```") {
			rows = append(rows, r)
		}
	}
	return rows
}

// cutCell returns the first cell, and the text from the separator or line end after it.
func cutCell(text string, separator byte) (cell, rest string) {
	if inside, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
		if end := closingQuote(inside); end >= 0 {
			if rest = strings.TrimLeft(inside[end+1:], " "); rest == "" || rest[0] == separator || rest[0] == '\n' {
				return strings.ReplaceAll(inside[:end], `""`, `"`), rest
			}
		}
	}
	end := 0
	for end < len(text) && text[end] != separator && text[end] != '\n' {
		end++
	}
	return text[:end], text[end:]
}

func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			if i++; i == len(text) || text[i] != '"' {
				return i - 1
			}
		}
	}
	return -1
}

// tidy evens out a cell's spaces, and drops what keeps a spreadsheet from
// changing a number: '3/4 and ="3/4" are 3/4.
func tidy(cell string) string {
	var lines []string
	for line := range strings.Lines(cell) {
		words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' })
		if len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	cell = strings.Join(lines, "\n")
	if bare := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(cell, "'"), `="`), `"`); isNumeric(bare) && cell[0] != bare[0] {
		return bare
	}
	return cell
}

// isNumeric reports whether a cell is a number or a fraction, however written.
func isNumeric(cell string) bool {
	return strings.ContainsAny(cell, digits) && strings.Trim(cell, digits+" /.,-%") == ""
}

const digits = "0123456789"

// plainWords returns a cell's words and numbers in lower case, without accents.
func plainWords(cell string) []string {
	var plain strings.Builder
	var last rune
	for _, r := range norm.NFD.String(strings.ToLower(cell)) {
		switch {
		case unicode.IsMark(r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			r = ' '
		case unicode.IsDigit(r) != unicode.IsDigit(last):
			plain.WriteByte(' ')
		}
		plain.WriteRune(r)
		last = r
	}
	return strings.Fields(plain.String())
}

// among reports whether any of the words is in a list that spaces divide.
func among(list string, words ...string) bool {
	for listed := range strings.FieldsSeq(list) {
		for _, word := range words {
			if word == listed {
				return true
			}
		}
	}
	return false
}
