// Benchtable turns the output of `go test -bench` into the Markdown tables of
// docs/performance.md. Of several runs of a benchmark it keeps the best.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

func main() {
	results, err := read(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	write(os.Stdout, results)
}

// result is one benchmark's best value for each unit, such as "ns/op".
type result struct {
	name   string
	values map[string]float64
}

var benchmarkLine = regexp.MustCompile(`^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+(.*)`)

func read(in io.Reader) (results []result, err error) {
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		match := benchmarkLine.FindStringSubmatch(lines.Text())
		if match == nil {
			continue
		}
		i := slices.IndexFunc(results, func(r result) bool { return r.name == match[1] })
		if i < 0 {
			i, results = len(results), append(results, result{match[1], map[string]float64{}})
		}
		for pair := range slices.Chunk(strings.Fields(match[2]), 2) {
			value, err := strconv.ParseFloat(pair[0], 64)
			if err != nil || len(pair) < 2 {
				return nil, fmt.Errorf("cannot read the line %q", lines.Text())
			}
			if best, seen := results[i].values[pair[1]]; !seen || value < best {
				results[i].values[pair[1]] = value
			}
		}
	}
	return results, lines.Err()
}

// sections are the page's headings, each with the benchmarks that go under it.
var sections = []struct {
	heading string
	names   *regexp.Regexp
}{
	{"ECS", regexp.MustCompile(`^(ECS|Million|Snapshot|Changed|Archetypes|Chains|\w+World)`)},
	{"Physics", regexp.MustCompile(`^(Physics|Solver|Chipmunk|Platformers|Walkers|Rollback)`)},
	{"Rendering", regexp.MustCompile(`^(Render|Soft|Canvas|Passes)`)},
	{"The games", regexp.MustCompile(`^Game`)},
	{"Other parts", regexp.MustCompile(``)},
}

func write(out io.Writer, results []result) {
	for _, section := range sections {
		var own, rest []result
		for _, r := range results {
			if section.names.MatchString(r.name) {
				own = append(own, r)
			} else {
				rest = append(rest, r)
			}
		}
		if results = rest; len(own) > 0 {
			fmt.Fprintf(out, "## %s\n\n", section.heading)
			writeTable(out, own)
			fmt.Fprintln(out)
		}
	}
}

func writeTable(out io.Writer, results []result) {
	fmt.Fprintln(out, "| Benchmark | Time | Baseline | Figure | Allocations |")
	fmt.Fprintln(out, "| --- | --- | --- | --- | --- |")
	for i := 0; i < len(results); i++ {
		r := results[i]
		name, baseline, figure := r.name, "-", ownMetric(r)
		if i+1 < len(results) && isBaselineOf(results[i+1].name, r.name) {
			i++
			baseline, figure = duration(results[i]), ratio(r, results[i])
			if i < 2 || path.Dir(results[i-2].name) != path.Dir(name) {
				name = path.Dir(name)
			}
		} else if i+2 < len(results) && isBaselineOf(results[i+2].name, r.name) { // which it shares with the next
			baseline, figure = duration(results[i+2]), ratio(r, results[i+2])
		}
		fmt.Fprintf(out, "| %s | %s | %s | %s | %.0f |\n", name, duration(r), baseline, figure, r.values["allocs/op"])
	}
}

func ratio(r, baseline result) string {
	return fmt.Sprintf("%.3g×", r.values["ns/op"]/baseline.values["ns/op"])
}

// ownMetric returns what a benchmark reports besides its time and its allocations.
func ownMetric(r result) string {
	for _, unit := range slices.Sorted(maps.Keys(r.values)) {
		if !strings.HasSuffix(unit, "/op") {
			return fmt.Sprintf("%.3g %s", r.values[unit], unit)
		}
	}
	return "-"
}

func isBaselineOf(baseline, name string) bool {
	return path.Dir(baseline) == path.Dir(name) && slices.Contains([]string{"baseline", "bullet", "chipmunk", "gl"}, path.Base(baseline))
}

func duration(r result) string {
	d, unit := time.Duration(r.values["ns/op"]), time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit).String()
}
