package tiled_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/peteca-engine/peteca/render/tiled"
)

func ExampleRead() {
	files := fstest.MapFS{"cave.tmx": {Data: []byte(`
		<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
		 <objectgroup name="Foes">
		  <object id="1" type="bat" x="40" y="72">
		   <properties><property name="health" type="int" value="3"/></properties>
		  </object>
		 </objectgroup>
		</map>`)}}
	m, err := tiled.Read(files, "cave.tmx")
	if err != nil {
		log.Fatal(err)
	}
	for _, foe := range m.Layer("Foes").Objects {
		fmt.Println(foe.Class, "in cell", m.CellAt(foe.Position), "with health", foe.Properties.Int("health"))
	}
	// Output: bat in cell (2,4) with health 3
}
