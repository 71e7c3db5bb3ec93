package vorbis

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca/internal/oggtools"
)

var everyEncoding = flag.Bool("every-encoding", false, "check every quality at every rate and channel count, not a sample of them")

// all returns a file's samples, with the channels in turn.
func all(f *File) (samples []float32) {
	r := f.NewReader()
	for at := int64(0); at < f.Len; {
		channels := r.At(at)
		for i := range channels[0] {
			for _, channel := range channels {
				samples = append(samples, channel[i])
			}
		}
		at += int64(len(channels[0]))
	}
	return samples
}

func opened(t testing.TB, data []byte) *File {
	t.Helper()
	f, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func wantSameAsOggdec(t *testing.T, data []byte) {
	t.Helper()
	got, want := all(opened(t, data)), oggtools.Decode(t, data)
	if len(got) != len(want) || !slices.ContainsFunc(want, func(s int16) bool { return s > 500 }) {
		t.Fatalf("%d samples, and oggdec has %d, which must not be silence", len(got), len(want))
	}
	for i, sample := range got {
		if level := min(max(float64(sample)*32768, -32768), 32767); !(math.Abs(level-float64(want[i])) <= 1) {
			t.Fatalf("sample %d is %.2f, and oggdec has %d", i, level, want[i])
		}
	}
}

func TestRealFilesDecodeAsOggdecDoes(t *testing.T) {
	samples := os.Getenv("PETECA_SAMPLES")
	if samples == "" {
		t.Skip("PETECA_SAMPLES is not set")
	}
	names, _ := filepath.Glob(filepath.Join(samples, "sounds", "*", "*.ogg"))
	if len(names) == 0 {
		t.Fatal("there is no Ogg file among the samples")
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(name), func(t *testing.T) { wantSameAsOggdec(t, data) })
	}
}

func TestWhatOggencMakesDecodesAsOggdecDoes(t *testing.T) {
	for r, rate := range []int{8000, 11025, 16000, 22050, 32000, 44100, 48000, 96000, 192000} {
		for channels := 1; channels <= 8; channels++ {
			for quality := -1; quality <= 10; quality++ {
				usual := rate == 44100 && (channels == 2 || channels == 6 && quality%4 == 0)
				if *everyEncoding || usual || (r+3*channels+quality)%24 == 0 {
					t.Run(fmt.Sprintf("%dHz/%d/q%d", rate, channels, quality), func(t *testing.T) {
						wantSameAsOggdec(t, oggtools.Encode(t, oggtools.Music(rate, channels, 12345), rate, channels, "-q", fmt.Sprint(quality)))
					})
				}
			}
		}
	}
	t.Run("managed", func(t *testing.T) { // which cuts packets short
		wantSameAsOggdec(t, oggtools.Encode(t, oggtools.Music(44100, 2, 60000), 44100, 2, "--managed", "-b", "48", "-M", "48", "-m", "48"))
	})
}

func tune(t testing.TB, length int, options ...string) []byte {
	return oggtools.Encode(t, oggtools.Music(44100, 2, length), 44100, 2, options...)
}

func TestAJumpGivesWhatReadingOnDoes(t *testing.T) {
	f := opened(t, tune(t, 50000))
	want, r, random := all(f), f.NewReader(), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		at := random.Int64N(f.Len)
		for i, got := range r.At(at)[1] {
			if got != want[2*(int(at)+i)+1] {
				t.Fatalf("sample %d after a jump to %d differs", i, at)
			}
		}
	}
}

func TestJoinedAndTaggedFilesPlayWhole(t *testing.T) {
	first, second := tune(t, 9000, "-q", "2", "-s", "1", "-c", "LOOPSTART=7"), tune(t, 7000, "-q", "9", "-s", "2", "--skeleton")
	f := opened(t, slices.Concat(first, second, []byte("TAG"), make([]byte, 125)))
	if want := slices.Concat(all(opened(t, first)), all(opened(t, second))); f.Len != 16000 || !slices.Equal(all(f), want) {
		t.Errorf("the joined file has %d samples, or differs from its parts", f.Len)
	}
	if !slices.Contains(f.Comments, "LOOPSTART=7") {
		t.Errorf("the comments are %q", f.Comments)
	}
}

func TestADamagedFileNamesTheCause(t *testing.T) {
	good := tune(t, 100_000, "-q", "10")
	var starts []int
	for pages := (pageReader{file: good}); pages.more(); {
		starts = append(starts, pages.at)
		if _, err := pages.next(); err != nil {
			t.Fatal(err)
		}
	}
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	vast := new(bitWriter).put(0, 8).put(0x564342, 24).put(1, 16).put(1<<23, 24).put(1, 1).put(22, 5).put(1<<23, 24)
	for want, data := range map[string][]byte{
		"cut short":         good[:len(good)-9],
		"its checksum":      flipped,
		"page 3 is missing": slices.Concat(good[:starts[3]], good[starts[4]:]),
		"breaks off":        slices.Concat(good[:starts[3]], []byte("junk"), good[starts[3]:]),
		"holds Opus":        paged([]byte("OpusHead")),
		"no Vorbis":         paged([]byte("\x7fFLAC")),
		"different rates":   slices.Concat(good, oggtools.Encode(t, oggtools.Music(8000, 1, 900), 8000, 1)),
		"more than 64 MB":   paged(identified(1), []byte(commentary), append([]byte(configuration), vast.data...)),
	} {
		if _, err := Open(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// No encoder of today writes floor 0, residue 0, ordered or listed codebooks, or a start that is cut.
func TestTheRareFormsDecodeAsOggdecDoes(t *testing.T) {
	for order := 3; order <= 4; order++ {
		for layout := scattered; layout <= interleaved; layout++ {
			wantSameAsOggdec(t, paged(rare(order, layout)...))
		}
	}
	packets := rare(4, consecutive)
	whole, cut := all(opened(t, paged(packets...))), all(opened(t, pagedFrom(-10, packets...)))
	if !slices.Equal(whole[2*10:], cut) {
		t.Errorf("of %d samples, a start 10 before zero leaves %d", len(whole)/2, len(cut)/2)
	}
	if late := all(opened(t, pagedFrom(5000, packets...))); !slices.Equal(whole, late) {
		t.Errorf("of %d samples, a late start leaves %d", len(whole)/2, len(late)/2)
	}
}

// FuzzPackets wraps its packets in good pages, as a checksum would stop nearly every change.
func FuzzPackets(f *testing.F) {
	seed := rare(3, scattered)
	f.Add(seed[0], seed[2], slices.Concat(seed[3:9]...))
	if _, err := exec.LookPath("oggenc"); err == nil {
		data := oggtools.Encode(f, oggtools.Music(8000, 2, 2000), 8000, 2)
		var packets, whole [][]byte
		var begun []byte
		for pages := (pageReader{file: data}); pages.more(); packets = append(packets, whole...) {
			p, _ := pages.next()
			whole, begun = p.packets(begun)
		}
		f.Add(packets[0], packets[2], slices.Concat(packets[3:]...))
	}
	f.Fuzz(func(t *testing.T, first, setup, sound []byte) {
		if max(len(first), len(setup)) >= 255*255 {
			return
		}
		packets := slices.AppendSeq([][]byte{first, []byte(commentary), setup}, slices.Chunk(sound[:min(len(sound), 2000)], 90))
		if file, err := Open(paged(packets...)); err == nil {
			if got := len(all(file)); int64(got) != file.Len*int64(file.Channels) {
				t.Errorf("%d samples for a length of %d", got, file.Len)
			}
		}
	})
}

// FuzzPages mends the checksums of what it is given.
func FuzzPages(f *testing.F) {
	f.Add(paged(rare(4, interleaved)[:8]...))
	f.Add(slices.Concat(pagedFrom(-10, rare(3, scattered)[:6]...), paged(rare(4, consecutive)[:6]...)))
	f.Fuzz(func(t *testing.T, data []byte) {
		data = bytes.Clone(data)
		for rest := data; len(rest) >= pageHeader && len(rest) >= pageHeader+int(rest[pageHeader-1]); {
			size := pageHeader + int(rest[pageHeader-1])
			for _, length := range rest[pageHeader:size] {
				size += int(length)
			}
			size = min(size, len(rest))
			binary.LittleEndian.PutUint32(rest[checksumAt:], new(pageReader).checksum(rest[:size]))
			rest = rest[size:]
		}
		if file, err := Open(data); err == nil && file.Len < 1<<18 {
			if got := len(all(file)); int64(got) != file.Len*int64(file.Channels) {
				t.Errorf("%d samples for a length of %d", got, file.Len)
			}
		}
	})
}

// bare returns a stream with no sound, whose setup has empty codebooks, one floor of a type, and some couplings.
func bare(channels, books, floor, couplings int) []byte {
	w := new(bitWriter).put(books-1, 8)
	for range books {
		w.put(0x564342, 24).put(1, 16).put(0, 24).put(1, 1).put(0, 5).put(0, 4)
	}
	if w.put(0, 6+16).put(0, 6).put(floor, 16); floor == 0 {
		w.put(255, 8).put(8000, 16).put(65535, 16).put(1, 6).put(9, 8).put(0, 4+8)
	} else {
		w.put(0, 5+2+4)
	}
	w.put(0, 6).put(0, 16+3*24+6+8+4)                      // a residue
	w.put(0, 6).put(0, 16+1).put(1, 1).put(couplings-1, 8) // a mapping
	for width := bits.Len(uint(channels - 1)); couplings > 0; couplings-- {
		w.put(0, width).put(1, width)
	}
	w.put(0, 2+24).put(0, 6).put(0, 1+32+8).put(1, 1)
	return paged(identified(channels), []byte(commentary), append([]byte(configuration), w.data...))
}

func TestASmallFileThatWouldTakeMuchMemoryOrTimeIsRefused(t *testing.T) {
	opened(t, bytes.Repeat(bare(3, 256, 1, 6), 10))
	for want, data := range map[string][]byte{
		"more than 64 MB":        bytes.Repeat(bare(2, 256, 1, 1), 70), // of a megabyte each, from 2.5 kB
		"more than two channels": bare(255, 1, 0, 1),
		"two couplings":          bare(3, 1, 1, 256),
	} {
		if _, err := Open(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
