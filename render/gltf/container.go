package gltf

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/peteca-engine/peteca/internal/assetfile"
)

const glbHeader, chunkHeader = 12, 8

// parse reads the JSON, from a GLB's chunk or as the whole file.
func (r *reader) parse(data []byte) (err error) {
	if len(data) == 0 {
		return errors.New("the file is empty or cut short")
	}
	if bytes.HasPrefix(data, []byte("glTF")) {
		if data, r.binary, err = splitGLB(data); err != nil {
			return err
		}
	}
	if bytes.Count(data, []byte(",")) > maxValues {
		return fmt.Errorf("the JSON is over the limit of %d values", maxValues)
	}
	err = assetfile.Unmarshal(bytes.TrimRight(data, "\x00"), &r.doc) // some exporters pad with zeros
	// Decoding goes on past a wrong type, so a version 1 file can be told from a broken one.
	version, least := strings.Trim(string(r.doc.Asset.Version), `"`), strings.Trim(string(r.doc.Asset.MinVersion), `"`)
	switch major, _, _ := strings.Cut(version, "."); {
	case version != "" && major != "2":
		return fmt.Errorf("it is glTF %.20q, which is not supported: export it as glTF 2.0", version)
	case err != nil:
		return err
	case version == "":
		return errors.New("not a glTF model: it has no asset.version")
	case least != "" && least != "2" && least != "2.0":
		return fmt.Errorf("it needs glTF %.20q, which is not supported: export it as glTF 2.0", least)
	}
	r.files, r.buffers = map[string][]byte{}, map[int][]byte{}
	r.accessors, r.materials = map[int]*accessor{}, map[int]material{}
	r.textures.byKey = map[textureKey]*texture{}
	return nil
}

// splitGLB returns the JSON chunk and the binary one, and skips any others.
func splitGLB(file []byte) (text, buffer []byte, err error) {
	if len(file) < glbHeader {
		return nil, nil, errors.New("the file is cut short inside its header")
	}
	version, length := binary.LittleEndian.Uint32(file[4:]), int64(binary.LittleEndian.Uint32(file[8:]))
	if version != 2 {
		return nil, nil, fmt.Errorf("it is GLB version %d, which is not supported: export it as glTF 2.0", version)
	}
	if length > int64(len(file)) {
		return nil, nil, fmt.Errorf("the file is cut short: it has %d of %d bytes", len(file), length)
	}
	for at := int64(glbHeader); at+chunkHeader <= length; {
		size, kind := int64(binary.LittleEndian.Uint32(file[at:])), string(file[at+4:at+chunkHeader])
		if at+chunkHeader+size > length {
			return nil, nil, fmt.Errorf("the chunk at byte %d is cut short: it has %d of %d bytes", at, length-at-chunkHeader, size)
		}
		switch chunk := file[at+chunkHeader:][:size]; {
		case kind == "JSON" && text == nil:
			text = chunk
		case kind == "BIN\x00" && buffer == nil:
			buffer = chunk
		}
		at += chunkHeader + size
	}
	if text == nil {
		return nil, nil, errors.New("the GLB has no JSON chunk")
	}
	return text, buffer, nil
}

var supportedExtensions = [...]string{
	"KHR_texture_transform", "KHR_mesh_quantization", "EXT_texture_webp",
	"EXT_mesh_gpu_instancing", "KHR_lights_punctual",
}

func (r *reader) checkExtensions() error {
	lacking := slices.DeleteFunc(r.doc.ExtensionsRequired, func(name string) bool {
		// These refine a surface, which can be drawn without them.
		return slices.Contains(supportedExtensions[:], name) || strings.HasPrefix(name, "KHR_materials_")
	})
	if len(lacking) == 0 {
		return nil
	}
	names := strings.Join(strings.Fields(strings.Join(lacking, ", ")), " ")
	advice := "export it without"
	switch {
	case strings.Contains(names, "compression"):
		advice = "export it uncompressed"
	case strings.Contains(names, "KHR_texture_basisu"):
		advice = "export it with PNG, JPEG or WebP textures"
	}
	if len(lacking) > 1 {
		return fmt.Errorf("needs %.300s, which are not supported: %s", names, advice)
	}
	return fmt.Errorf("needs %.300s, which is not supported: %s", names, advice)
}
