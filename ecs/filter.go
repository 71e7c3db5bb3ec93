package ecs

import (
	"fmt"
	"slices"
	"strings"
)

// Filter narrows a query by which components an entity has. The zero Filter
// matches everything.
type Filter struct {
	op    filterOp
	types []Type
	parts []Filter
}

type filterOp uint8

const (
	filterAnd filterOp = iota
	filterOr
	filterNot
	filterContains
	filterExact
)

// Contains matches the entities that have a T.
func Contains[T any]() Filter { return Filter{op: filterContains, types: []Type{TypeOf[T]()}} }

// Exact matches the entities that have these components and no other, but for [Derived] ones.
func Exact(types ...Type) Filter { return Filter{op: filterExact, types: slices.Clone(types)} }

// And matches what all the filters match.
func And(filters ...Filter) Filter { return Filter{op: filterAnd, parts: slices.Clone(filters)} }

// Or matches what any of the filters matches.
func Or(filters ...Filter) Filter { return Filter{op: filterOr, parts: slices.Clone(filters)} }

// Not matches what the filter does not.
func Not(filter Filter) Filter { return Filter{op: filterNot, parts: []Filter{filter}} }

func (f Filter) matches(a *archetype) bool {
	switch f.op {
	case filterAnd:
		return !slices.ContainsFunc(f.parts, func(part Filter) bool { return !part.matches(a) })
	case filterOr:
		return slices.ContainsFunc(f.parts, func(part Filter) bool { return part.matches(a) })
	case filterNot:
		return !f.parts[0].matches(a)
	case filterExact:
		allowed := append([]Type{TypeOf[child](), TypeOf[parent]()}, f.types...)
		if slices.ContainsFunc(a.columns, func(c column) bool {
			return c.kind.class != Derived && c.kind.index == nil && !slices.Contains(allowed, c.kind.typ)
		}) {
			return false
		}
	}
	return !slices.ContainsFunc(f.types, func(t Type) bool { return !a.has(t) })
}

// appendNeeded appends the components that every match has.
func (f Filter) appendNeeded(types []Type) []Type {
	if f.op == filterOr || f.op == filterNot {
		return types
	}
	for _, part := range f.parts {
		types = part.appendNeeded(types)
	}
	return append(types, f.types...)
}

// writeKey writes text that is equal for equal filters.
func (f Filter) writeKey(key *strings.Builder) {
	fmt.Fprintf(key, "%d(", f.op)
	for _, t := range f.types {
		fmt.Fprintf(key, "%x,", t.key)
	}
	for _, part := range f.parts {
		part.writeKey(key)
	}
	key.WriteByte(')')
}
