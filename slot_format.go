package peteca

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/peteca-engine/peteca/internal/savedata"
	"github.com/peteca-engine/peteca/platform/storage"
)

// A slot is a line with its version, and then a saved world, compressed by zlib
// and in base64, as a browser's localStorage holds only text.
const (
	slotMagic   = "peteca slot "
	slotVersion = 1
	// maxSlotWorld is the most that ecs.World.Load reads.
	maxSlotWorld = 1 << 30
)

func encodeSlot(save func(io.Writer) error) ([]byte, error) {
	file := bytes.NewBuffer(fmt.Appendf(nil, "%s%d\n", slotMagic, slotVersion))
	text := base64.NewEncoder(base64.StdEncoding, file)
	packer, _ := zlib.NewWriterLevel(text, zlib.BestSpeed) // the level is valid, and the game waits for this
	if err := errors.Join(save(packer), packer.Close(), text.Close(), file.WriteByte('\n')); err != nil {
		return nil, err
	}
	if file.Len() > storage.MaxSize {
		return nil, fmt.Errorf("the world is over the limit of %d MB, even compressed", storage.MaxSize>>20)
	}
	return file.Bytes(), nil
}

func checkSlotVersion(file []byte) error {
	line, _, _ := bytes.Cut(bytes.TrimPrefix(file, []byte("\uFEFF")), []byte("\n"))
	number, isSlot := bytes.CutPrefix(bytes.TrimSpace(line), []byte(slotMagic))
	switch version, err := strconv.Atoi(string(number)); {
	case !isSlot || err != nil || version < 1:
		return fmt.Errorf("%w: it does not start with %q and a version", storage.ErrCorrupt, slotMagic)
	case version > slotVersion:
		return fmt.Errorf("%w (%d, and this one reads up to %d)", storage.ErrNewer, version, slotVersion)
	}
	return nil
}

// decodeSlot returns the saved world, once its checksum has been found good.
func decodeSlot(file []byte) (world []byte, err error) {
	if err := checkSlotVersion(file); err != nil {
		return nil, err
	}
	_, text, _ := bytes.Cut(file, []byte("\n"))
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(text)))
	if err == nil {
		world, err = io.ReadAll(io.LimitReader(unpacker, maxSlotWorld+1))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", storage.ErrCorrupt, err)
	}
	return world, nil
}

// slotFileName returns a slot's name in a store. No file of Persist ends in ".slot".
func slotFileName(game, slot string) string {
	stem := savedata.Escape(game)
	if device := strings.TrimRight(stem, "0123456789"); len(stem) <= 4 && slices.Contains([]string{"aux", "com", "con", "lpt", "nul", "prn"}, device) {
		stem += "~" // Windows keeps these names, whatever follows the dot
	}
	return stem + "." + savedata.Escape(slot) + ".slot"
}
