package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/klauspost/compress/zstd"
)

// cellDecoder keeps what decoding reuses, as an infinite map has many small chunks.
type cellDecoder struct {
	cells []GID
	zstd  *zstd.Decoder
}

func (d *cellDecoder) close() {
	if d.zstd != nil {
		d.zstd.Close()
	}
}

func (l *cellList) blank() bool { return len(l.Tiles) == 0 && len(bytes.TrimSpace(l.Text)) == 0 }

// decode returns exactly count cells, which are valid until the next call.
func (d *cellDecoder) decode(list *cellList, encoding, compression string, count int) (_ []GID, err error) {
	d.cells = d.cells[:0]
	switch encoding {
	case "":
		for _, tile := range list.Tiles {
			d.cells = append(d.cells, tile.GID)
		}
	case "csv":
		err = d.readCSV(list.Text, count)
	case "base64":
		err = d.readBase64(list.Text, compression, count)
	default:
		err = fmt.Errorf("the encoding %.40q is not csv or base64", encoding)
	}
	switch {
	case err != nil:
		return nil, err
	case len(d.cells) > count:
		return nil, fmt.Errorf("the data has more than the %d tiles that its size calls for", count)
	case len(d.cells) < count:
		return nil, fmt.Errorf("the data has %d tiles, and its size calls for %d", len(d.cells), count)
	}
	return d.cells, nil
}

func (d *cellDecoder) readCSV(text []byte, count int) error {
	for field := range bytes.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c <= ' ' }) {
		// Some exporters write a flipped tile as a negative 32-bit number.
		n, err := strconv.ParseInt(string(field), 10, 64)
		if err != nil || n < -1<<31 || n >= 1<<32 {
			return fmt.Errorf("entry %d of the data is %.40q, not a tile's number", len(d.cells)+1, field)
		}
		if d.cells = append(d.cells, GID(n)); len(d.cells) > count {
			break
		}
	}
	return nil
}

func (d *cellDecoder) readBase64(text []byte, compression string, count int) error {
	data, err := decodeBase64(text)
	if err == nil && compression != "" {
		data, err = d.inflate(data, compression, 4*(count+1))
	}
	if err != nil {
		return err
	}
	d.cells = slices.Grow(d.cells, len(data)/4)
	for ; len(data) >= 4; data = data[4:] {
		d.cells = append(d.cells, GID(binary.LittleEndian.Uint32(data)))
	}
	return nil
}

func decodeBase64(text []byte) ([]byte, error) {
	text = slices.DeleteFunc(text, func(c byte) bool { return c <= ' ' })
	data, err := base64.RawStdEncoding.AppendDecode(nil, bytes.TrimRight(text, "="))
	return data, within(err, "the data is damaged")
}

// inflate returns at most limit bytes, however many the data holds.
func (d *cellDecoder) inflate(data []byte, compression string, limit int) (_ []byte, err error) {
	var in io.Reader = bytes.NewReader(data)
	switch compression {
	case "zlib":
		in, err = zlib.NewReader(in)
	case "gzip":
		in, err = gzip.NewReader(in)
	case "zstd":
		data, err = d.unzstd(data, limit)
		return data, within(err, "the zstd data is damaged or too long")
	default:
		return nil, fmt.Errorf("the compression %.40q is not zlib, gzip or zstd", compression)
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(in, int64(limit)))
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return data, within(err, "the %s data is damaged", compression)
}

// unzstd decodes in one piece, as a stream would take whatever window the data asks for.
func (d *cellDecoder) unzstd(data []byte, limit int) (_ []byte, err error) {
	if d.zstd == nil {
		if d.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)); err != nil {
			return nil, err
		}
	}
	return d.zstd.DecodeAll(data, make([]byte, 0, limit))
}
