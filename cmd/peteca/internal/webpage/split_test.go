package webpage

import (
	"bytes"
	"os/exec"
	"slices"
	"testing"
)

// joinInParts feeds the page's script a few bytes at first, as a slow network may.
const joinInParts = `
const packed = require("fs").readFileSync(0), parts = [];
for (let at = 0, size = 1; at < packed.length; at += size, size *= 2) parts.push(packed.subarray(at, at + size));
new Response(new ReadableStream({ start(to) { parts.forEach((part) => to.enqueue(part)); to.close(); } }).pipeThrough(joinCode()))
	.arrayBuffer().then((module) => process.stdout.write(Buffer.from(module)));`

func TestSplitCodeIsSmallerAndThePageJoinsItExactly(t *testing.T) {
	needNode(t)
	module, err := compile("./testdata/jumps")
	if err != nil {
		t.Fatal(err)
	}
	module = nestJumps(module)
	_, start, end := section(module, codeSection)
	if saved := len(compress(module)) - len(compress(splitCode(module))); saved < len(compress(module[start:end]))/4 {
		t.Errorf("it saves only %d bytes", saved)
	}
	const vectorPrefix = 0xfd
	strange := slices.Clone(module)
	strange[end-1] = vectorPrefix
	script, _ := sources.ReadFile("page/join.js")
	for _, want := range [][]byte{module, strange} {
		node := exec.Command("node", "-e", string(script)+joinInParts)
		node.Stdin = bytes.NewReader(splitCode(want))
		if got, err := node.Output(); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%d bytes came back as %d others: %v", len(want), len(got), err)
		}
	}
}
