package gltf

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"strings"

	"github.com/peteca-engine/peteca/internal/assetfile"
)

func isEmbedded(uri string) bool { return len(uri) >= 5 && strings.EqualFold(uri[:5], "data:") }

// fetch returns what a URI holds or names.
func (r *reader) fetch(uri string) ([]byte, error) {
	if isEmbedded(uri) {
		return decodeDataURI(uri)
	}
	decoded, err := url.PathUnescape(uri)
	if err != nil || decoded == uri {
		return r.file(uri)
	}
	data, err := r.file(decoded)
	if errors.Is(err, fs.ErrNotExist) { // some exporters do not escape a name's own "%"
		if data, err := r.file(uri); err == nil {
			return data, nil
		}
	}
	return data, err
}

func (r *reader) file(reference string) ([]byte, error) {
	name, err := assetfile.Resolve(r.name, reference)
	if err != nil {
		return nil, err
	}
	if data, ok := r.files[name]; ok {
		return data, nil
	}
	if r.fileBytes > maxFileBytes {
		return nil, fmt.Errorf("the model's files together are over the limit of %d MiB", maxFileBytes>>20)
	}
	data, err := assetfile.Read(r.fsys, name)
	if err == nil {
		r.files[name], r.fileBytes = data, r.fileBytes+len(data)
	}
	return data, err
}

func decodeDataURI(uri string) ([]byte, error) {
	header, escaped, _ := strings.Cut(uri, ",")
	payload, err := url.PathUnescape(escaped)
	if err == nil && !strings.HasSuffix(strings.ToLower(header), ";base64") {
		return []byte(payload), nil
	}
	var data []byte
	if err == nil {
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(payload, "=\r\n"))
	}
	if err != nil {
		return nil, fmt.Errorf("the embedded data is damaged: %w", err)
	}
	return data, nil
}

func (r *reader) buffer(index int) (data []byte, err error) {
	if data, ok := r.buffers[index]; ok {
		return data, nil
	}
	buffer, what := r.doc.Buffers[index], "the data"
	switch {
	case buffer.URI != "":
		if data, err = r.fetch(buffer.URI); err != nil {
			return nil, err
		}
		if !isEmbedded(buffer.URI) {
			what = buffer.URI
		}
	case index == 0 && r.binary != nil:
		data = r.binary
	default:
		return nil, errors.New("it has no uri, and is not the binary chunk of a GLB")
	}
	if integer(len(data)) < buffer.ByteLength {
		return nil, fmt.Errorf("%s is cut short: it has %d of %v bytes", what, len(data), buffer.ByteLength)
	}
	r.buffers[index] = data
	return data, nil
}

// view returns the bytes of a buffer view, and its stride or 0.
func (r *reader) view(reference *integer) ([]byte, integer, error) {
	index, err := indexIn(r.doc.BufferViews, "bufferViews", reference)
	if err != nil {
		return nil, 0, err
	}
	view := r.doc.BufferViews[index]
	buffer, err := indexIn(r.doc.Buffers, "buffers", view.Buffer)
	if err != nil {
		return nil, 0, in("bufferViews", index, err)
	}
	data, err := r.buffer(buffer)
	if err != nil {
		return nil, 0, in("buffers", buffer, err)
	}
	if !view.ByteOffset.whole() || !view.ByteLength.whole() || view.ByteOffset+view.ByteLength > integer(len(data)) {
		return nil, 0, in("bufferViews", index, fmt.Errorf("%v bytes from byte %v are out of range: buffers[%d] has %d",
			view.ByteLength, view.ByteOffset, buffer, len(data)))
	}
	return data[int(view.ByteOffset):][:int(view.ByteLength)], view.ByteStride, nil
}
