package webpage

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func needNode(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil || testing.Short() {
		t.Skip("it needs Node.js, and a build for WebAssembly")
	}
}

func runInNode(t *testing.T, module []byte) string {
	t.Helper()
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "main.wasm")
	if err := os.WriteFile(file, module, 0o600); err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", filepath.Join(root, "lib", "wasm", "wasm_exec_node.js"), file)
	node.Env = []string{} // Go has little room for it
	output, err := node.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return string(output)
}

// roundabouts counts the functions that still jump by way of their table.
func roundabouts(module []byte) (count int) {
	_, start, end := section(module, codeSection)
	functions, rest := varint(module[start:end])
	for range functions {
		size, after := varint(rest)
		_, code := decode(after[:size])
		rest = after[size:]
		for i := 0; i+1 < len(code) && code[i][0] != opEnd; i++ {
			if code[i][0] == opLoop && code[i+1][0] == opBlock {
				count++
			}
		}
	}
	return count
}

func TestNestedJumpsRunAsGoCompiledThem(t *testing.T) {
	needNode(t)
	module, err := compile("./testdata/jumps")
	if err != nil {
		t.Fatal(err)
	}
	nested := nestJumps(module)
	if before, after := roundabouts(module), roundabouts(nested); before < 1000 || after > before/100 {
		t.Errorf("of %d functions with jumps, %d were left as they were", before, after)
	}
	want := runInNode(t, module)
	if got := runInNode(t, nested); got != want || len(want) < 200 {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if !bytes.Equal(nestJumps(nested), nested) {
		t.Error("code that is not laid out as Go's was changed")
	}
}
