// Benchtable turns the output of `go test -bench` into a Markdown table of
// ratios beside their targets. Of several runs of a benchmark it keeps the best.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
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

func write(out io.Writer, results []result) {
	fmt.Fprintln(out, "| Benchmark | Time | Baseline | Figure | Must | Goal | Allocations | Meets |")
	fmt.Fprintln(out, "| --- | --- | --- | --- | --- | --- | --- | --- |")
	for i := 0; i < len(results); i++ {
		r, baseline := results[i], "-"
		name, figure, unit := r.name, r.values["ns/op"]/1e6, " ms"
		if i+1 < len(results) && isBaselineOf(results[i+1].name, r.name) {
			i++
			name, baseline = path.Dir(name), duration(results[i])
			figure, unit = r.values["ns/op"]/results[i].values["ns/op"], "×"
		}
		t := targetOf(name)
		if t.unit != "" {
			figure, unit = r.values[t.unit], " "+t.unit
		}
		fmt.Fprintf(out, "| %s | %s | %s | %.3g%s | %s | %s | %.0f | %s |\n",
			name, duration(r), baseline, figure, unit, limit(t.must), limit(t.goal), r.values["allocs/op"], t.verdict(figure))
	}
}

func isBaselineOf(baseline, name string) bool {
	return path.Dir(baseline) == path.Dir(name) && slices.Contains([]string{"baseline", "chipmunk", "gl"}, path.Base(baseline))
}

func duration(r result) string {
	d, unit := time.Duration(r.values["ns/op"]), time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit).String()
}

func limit(v float64) string {
	if v == 0 {
		return "-"
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}
