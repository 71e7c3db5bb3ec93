// Package oggtools runs oggenc and oggdec, for tests and benchmarks. It skips a test where they are not installed.
//
//peteca:presentation
package oggtools

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
)

// Music returns chords, with a drum that makes an encoder change its block size. The channels differ, and come in turn.
func Music(rate, channels, length int) []int16 {
	random, samples := rand.New(rand.NewPCG(1, 2)), make([]int16, 0, channels*length)
	for i := range length {
		beat, since := i/11000, float64(i%11000)
		for c := range channels {
			phase := 2 * math.Pi * float64(i) / float64(rate) * float64(110*(2+c+beat%3))
			drum := (0.01 + 0.4*math.Exp(-math.Mod(since+6000, 11000)/300)) * (2*random.Float64() - 1)
			samples = append(samples, int16(32767*(0.25*math.Sin(phase)+0.15*math.Sin(2.5*phase)+0.05*math.Sin(7*phase)+drum)))
		}
	}
	return samples
}

// Encode returns the file that oggenc makes, with some options.
func Encode(t testing.TB, samples []int16, rate, channels int, options ...string) []byte {
	t.Helper()
	raw, _ := binary.Append(nil, binary.LittleEndian, samples)
	return run(t, raw, "oggenc", append(options, "--quiet", "--raw", "-R", strconv.Itoa(rate), "-C", strconv.Itoa(channels), "-")...)
}

// Decode returns the samples that oggdec finds.
func Decode(t testing.TB, file []byte) []int16 {
	t.Helper()
	name := filepath.Join(t.TempDir(), "sound.ogg")
	if err := os.WriteFile(name, file, 0o600); err != nil {
		t.Fatal(err)
	}
	raw := run(t, nil, "oggdec", "--quiet", "--raw", "-o", "-", name)
	samples := make([]int16, len(raw)/2)
	_, _ = binary.Decode(raw, binary.LittleEndian, samples)
	return samples
}

func run(t testing.TB, input []byte, program string, arguments ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(err)
	}
	var complaint bytes.Buffer
	command := exec.Command(program, arguments...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &complaint
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", program, err, &complaint)
	}
	return output
}
