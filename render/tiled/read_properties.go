package tiled

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/peteca-engine/peteca/internal/assetfile"
	"github.com/peteca-engine/peteca/render"
)

// readProperties reads those of something in the file from.
func readProperties(from string, entries propertyEntries) (Properties, error) {
	all, err := readMembers(from, entries, 0)
	return all.sorted(), err
}

func readMembers(from string, entries propertyEntries, depth int) (all Properties, err error) {
	for _, e := range entries {
		p := Property{Name: e.Name, Type: cmp.Or(e.Type, "string"), Class: e.PropertyType}
		switch {
		case depth > maxDepth:
			err = fmt.Errorf("properties are nested past the limit of %d", maxDepth)
		case p.Type == "class":
			p.Members, err = readMembers(from, e.Members, depth+1)
			p.Members = p.Members.sorted()
		case p.Type == "list":
			p.Members, err = readMembers(from, e.Items, depth+1)
		default:
			p.Value, err = readValue(from, p.Type, or(e.Value, e.Lines))
		}
		if err != nil {
			return nil, within(err, "property %.40q", e.Name)
		}
		all = append(all, p)
	}
	return all, nil
}

// readValue checks a value against its type. Any may be empty, which is unset.
func readValue(from, kind, value string) (string, error) {
	trimmed := strings.TrimSpace(value)
	switch kind {
	case "int", "float", "object":
		if n, err := strconv.ParseFloat(cmp.Or(trimmed, "0"), 64); err != nil || math.IsNaN(n) {
			return "", fmt.Errorf("%.40q is not a number", value)
		}
	case "bool":
		if _, err := strconv.ParseBool(cmp.Or(trimmed, "false")); err != nil {
			return "", fmt.Errorf("%.40q is not true or false", value)
		}
	case "color":
		_, err := parseColor(trimmed, render.Color{})
		return trimmed, err
	case "file":
		path, _ := assetfile.Resolve(from, value)
		return cmp.Or(path, value), nil
	default:
		return value, nil
	}
	return trimmed, nil
}
