package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"maps"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/zstd"

	"github.com/peteca-engine/peteca/render/tiled"
)

func magentaPNG(w, h int) []byte {
	m := image.NewNRGBA(image.Rect(0, 0, w, h))
	draw.Draw(m, m.Rect, image.NewUniform(color.NRGBA{255, 0, 255, 255}), image.Point{}, draw.Src)
	m.Set(0, 0, color.White)
	var out bytes.Buffer
	_ = png.Encode(&out, m)
	return out.Bytes()
}

// project is the files that the maps of the tests refer to, from the folder "maps".
func project() fstest.MapFS { return maps.Clone(projectFiles()) }

var projectFiles = sync.OnceValue(func() fstest.MapFS {
	return fstest.MapFS{
		"art/sheet.png": {Data: magentaPNG(28, 19)}, // 3x2 tiles of 8, with a margin and a spacing of 1
		"art/tree.png":  {Data: magentaPNG(16, 24)},
		"sets/sheet.tsx": {Data: []byte(`<tileset name="sheet" tilewidth="8" tileheight="8" margin="1" spacing="1">
 <tileoffset x="2" y="-3"/><image source="..\art\sheet.png" trans="ff00ff"/>
 <tile id="1" type="water"><properties><property name="depth" type="int" value="3"/></properties>
  <animation><frame tileid="1" duration="100"/><frame tileid="4" duration="50"/></animation></tile>
 <tile id="2"><objectgroup><object id="1" x="1" y="2" width="6" height="4"/></objectgroup></tile>
</tileset>`)},
		"sets/sheet.tsj": {Data: []byte(`{"type":"tileset","name":"sheet","tilewidth":8,"tileheight":8,"margin":1,"spacing":1,
 "tileoffset":{"x":2,"y":-3},"image":"..\/art\/sheet.png","transparentcolor":"#ff00ff","tiles":[
 {"id":1,"class":"water","properties":[{"name":"depth","type":"int","value":3}],
  "animation":[{"tileid":1,"duration":100},{"tileid":4,"duration":50}]},
 {"id":2,"objectgroup":{"objects":[{"id":1,"x":1,"y":2,"width":6,"height":4}]}}]}`)},
		"sets/old.json": {Data: []byte(`{"name":"sheet","tilewidth":8,"tileheight":8,"margin":1,"spacing":1,
 "tileoffset":{"x":2,"y":-3},"image":"../art/sheet.png","transparentcolor":"#ff00ff","tileproperties":{"1":{"depth":3}},
 "tiles":{"1":{"type":"water","animation":[{"tileid":1,"duration":100},{"tileid":4,"duration":50}]},
 "2":{"objectgroup":{"objects":[{"id":1,"x":1,"y":2,"width":6,"height":4}]}}}}`)},
		"sets/trees.tsx": {Data: []byte(`<tileset name="trees" tilewidth="16" tileheight="24" objectalignment="center">
 <tile id="7" x="4" y="0" width="8" height="12"><image source="../art/tree.png"/></tile>
 <tile id="3" class="tree"><properties><property name="wood" value="oak"/></properties><image source="../art/tree.png"/></tile>
</tileset>`)},
		"templates/tree.tx": {Data: []byte(`<template><tileset firstgid="1" source="../sets/trees.tsx"/>
 <object name="oak" gid="2147483652" width="32" height="48" rotation="90"><properties>
 <property name="age" type="int" value="80"/><property name="song" type="file" value="wind.wav"/></properties></object></template>`)},
		"templates/tree.tj": {Data: []byte(`{"type":"template","tileset":{"firstgid":1,"source":"../sets/trees.tsx"},
 "object":{"name":"oak","gid":2147483652,"width":32,"height":48,"rotation":90,"properties":[
 {"name":"age","type":"int","value":80},{"name":"song","type":"file","value":"wind.wav"}]}}`)},
	}
})

// fullTMX and fullJSON are one map, with some of everything.
const fullTMX = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" class="level" orientation="orthogonal" renderorder="left-up" width="2" height="2" tilewidth="8" tileheight="8"
 infinite="0" backgroundcolor="#80102030" parallaxoriginx="4" parallaxoriginy="5">
 <editorsettings><export target="x" format="json"/></editorsettings>
 <properties>
  <property name="story">one
two</property>
  <property name="dark" type="bool" value="true"/>
  <property name="wind" type="float" value="1.5"/>
  <property name="sky" type="color" value="#ff336699"/>
  <property name="boss" type="class" propertytype="Enemy"><properties>
   <property name="stats" type="class"><properties><property name="hp" type="int" value="9"/></properties></property>
  </properties></property>
  <property name="waves" type="list"><item type="int" value="5"/><item value="many"/></property>
 </properties>
 <tileset firstgid="1" source="../sets/sheet.tsx"/>
 <group id="1" name="back" offsetx="3" opacity="0.5" parallaxx="0.25" tintcolor="#ff0000">
  <imagelayer id="2" name="sky" repeatx="1" visible="0" mode="add"><image source="../art/tree.png"/></imagelayer>
  <layer id="3" name="ground" width="2" height="2"><data encoding="csv">
1,0,
2147483650,6
</data></layer>
 </group>
 <objectgroup id="4" name="things" draworder="index">
  <object id="1" template="../templates/tree.tx" x="5" y="6" rotation="0"><properties><property name="age" type="int" value="3"/></properties></object>
  <object id="2" type="pond" x="1" y="2" width="8" height="4"><ellipse/></object>
  <object id="3" x="1" y="2"><point/></object>
  <object id="4" x="10" y="20" rotation="90"><polygon points="0,0 4,0 4,2"/></object>
  <object id="5" visible="0"><polyline points="0,0 -1.5,2"/></object>
  <object id="6" width="40" height="10"><text wrap="1" color="#ff0000" halign="center" bold="1">Olá &amp; adeus</text></object>
  <object id="7" width="8" height="4" opacity="0.5"><capsule/></object>
 </objectgroup>
</map>`

const fullJSON = `{"type":"map","version":"1.10","class":"level","orientation":"orthogonal","renderorder":"left-up",
"width":2,"height":2,"tilewidth":8,"tileheight":8,"infinite":false,"backgroundcolor":"#80102030","parallaxoriginx":4,"parallaxoriginy":5,
"properties":[{"name":"story","type":"string","value":"one\ntwo"},{"name":"dark","type":"bool","value":true},
 {"name":"wind","type":"float","value":1.5},{"name":"sky","type":"color","value":"#ff336699"},
 {"name":"boss","type":"class","propertytype":"Enemy","value":{"stats":{"hp":9}}},
 {"name":"waves","type":"list","value":[{"type":"int","value":5},{"type":"string","value":"many"}]}],
"tilesets":[{"firstgid":1,"source":"../sets/sheet.tsj"}],
"layers":[{"type":"group","id":1,"name":"back","offsetx":3,"opacity":0.5,"parallaxx":0.25,"tintcolor":"#ff0000","layers":[
  {"type":"imagelayer","id":2,"name":"sky","repeatx":true,"visible":false,"mode":"add","image":"../art/tree.png"},
  {"type":"tilelayer","id":3,"name":"ground","width":2,"height":2,"data":[1, 0, 2147483650, 6]}]},
 {"type":"objectgroup","id":4,"name":"things","draworder":"index","objects":[
  {"id":1,"template":"../templates/tree.tj","x":5,"y":6,"rotation":0,"properties":[{"name":"age","type":"int","value":3}]},
  {"id":2,"class":"pond","x":1,"y":2,"width":8,"height":4,"ellipse":true},
  {"id":3,"x":1,"y":2,"point":true},
  {"id":4,"x":10,"y":20,"rotation":90,"polygon":[{"x":0,"y":0},{"x":4,"y":0},{"x":4,"y":2}]},
  {"id":5,"visible":false,"polyline":[{"x":0,"y":0},{"x":-1.5,"y":2}]},
  {"id":6,"width":40,"height":10,"text":{"wrap":true,"color":"#ff0000","halign":"center","bold":true,"text":"Olá & adeus"}},
  {"id":7,"width":8,"height":4,"opacity":0.5,"capsule":true}]}]}`

// tmx and tmj return a map of 3x2 cells with the sheet as its tileset.
func tmx(attributes, body string) string {
	return `<map width="3" height="2" tilewidth="8" tileheight="8" ` + attributes + `>
<tileset firstgid="1" source="../sets/sheet.tsx"/>
` + body + `</map>`
}

func tmj(fields, layers string) string {
	return `{"width":3,"height":2,"tilewidth":8,"tileheight":8,` + fields + `
"tilesets":[{"firstgid":1,"source":"../sets/sheet.tsj"}],"layers":[` + layers + `]}`
}

func pack(compression string, cells []tiled.GID) string {
	var out bytes.Buffer
	var to io.WriteCloser
	raw := make([]byte, 0, 4*len(cells))
	for _, gid := range cells {
		raw = binary.LittleEndian.AppendUint32(raw, uint32(gid))
	}
	switch compression {
	case "zlib":
		to = zlib.NewWriter(&out)
	case "gzip":
		to = gzip.NewWriter(&out)
	case "zstd":
		to, _ = zstd.NewWriter(&out, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<16))
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, _ = to.Write(raw)
	_ = to.Close()
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

// encodings returns the same cells in every form, finite and as a chunk at (0, 0).
func encodings(cells []tiled.GID) map[string]string {
	csv := strings.ReplaceAll(strings.Trim(fmt.Sprint(cells), "[]"), " ", ", ")
	texts := map[string]string{}
	addXML := func(name, attributes, data string) {
		texts[name] = tmx("", `<layer name="a"><data `+attributes+`>`+data+`</data></layer>`)
		texts[name+" infinite"] = tmx(`infinite="1"`, `<layer name="a"><data `+attributes+`><chunk x="0" y="0" width="3" height="2">`+data+`</chunk></data></layer>`)
	}
	addJSON := func(name, fields, data string) {
		texts[name] = tmj("", `{"type":"tilelayer","name":"a",`+fields+`"data":`+data+`}`)
		texts[name+" infinite"] = tmj(`"infinite":true,`, `{"type":"tilelayer","name":"a",`+fields+`"chunks":[{"x":0,"y":0,"width":3,"height":2,"data":`+data+`}]}`)
	}
	addXML("xml csv", `encoding="csv"`, csv)
	addXML("xml elements", "", `<tile gid="`+strings.ReplaceAll(csv, ", ", `"/><tile gid="`)+`"/>`)
	addJSON("json array", "", "["+csv+"]")
	for _, c := range []string{"", "zlib", "gzip", "zstd"} {
		addXML("xml base64 "+c, `encoding="base64" compression="`+c+`"`, "\n   "+pack(c, cells)+"\n  ")
		addJSON("json base64 "+c, `"encoding":"base64","compression":"`+c+`",`, `"`+strings.ReplaceAll(pack(c, cells), "/", `\/`)+`"`)
	}
	return texts
}

func try(text string) (*tiled.Map, error) {
	files := project()
	files["maps/LEVEL.TMX"] = &fstest.MapFile{Data: []byte(text)}
	return tiled.Read(files, "maps/LEVEL.TMX")
}

func read(t *testing.T, text string) *tiled.Map {
	t.Helper()
	m, err := try(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}
