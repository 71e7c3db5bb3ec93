package tilemap_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/tilemap"
)

func Example() {
	files := fstest.MapFS{"cave.tmx": {Data: []byte(`
		<map width="20" height="10" tilewidth="16" tileheight="16">
		 <objectgroup><object name="Bruce" type="bat" x="40" y="72"/></objectgroup>
		</map>`)}}
	app := peteca.NewApp(1)
	app.Use(tilemap.Plugin, assets.From(files))
	tilemap.OnObject(app, "bat", func(w *ecs.World, e ecs.Entity, o *tiled.Object) {
		fmt.Println(o.Name, "hangs at", ecs.Get[components.Transform](w, e).XY())
	})
	app.OnStart(func(w *ecs.World) {
		tilemap.Spawn(w, tilemap.Tilemap{Map: assets.Load(w, tilemap.Read, "cave.tmx")})
	})
	if err := app.Tick(new(input.Tick)); err != nil {
		log.Fatal(err)
	}
	// Output: Bruce hangs at [40 72]
}
