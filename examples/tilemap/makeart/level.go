package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/peteca-engine/peteca/render/tiled"
)

// level is the map: ground #, slopes /, planks =, water ~, coins o, trees T,
// the hero H, the flag F, and plants * , b m.
var level = []string{
	`                                            `,
	`                                            `,
	`                                            `,
	`                                            `,
	`                          o o               `,
	`          oT             =====        T  F  `,
	`        o *,m  o o                 o *,b , *`,
	`       /#####                   o /#########`,
	` T,H*b/######  ===  ,T* o  m b, ,/##########`,
	`#############~~~~~~~########################`,
	`#############~~~~~~~########################`,
	`############################################`,
}

func at(x, y int) byte {
	return level[min(max(y, 0), len(level)-1)][min(max(x, 0), len(level[0])-1)]
}

func gid(id int) tiled.GID { return tiled.GID(id + 1) }

func groundAt(x, y int) tiled.GID {
	open := func(x, y int) bool { return at(x, y) != '#' && at(x, y) != '/' }
	switch here := at(x, y); {
	case here == '=':
		return gid(plank)
	case here == '/':
		return gid(slope)
	case here != '#':
		return 0
	case at(x, y-1) == '/':
		return gid(underSlope)
	case !open(x, y-1) || at(x, y-1) == '~':
		return gid([]int{earth, stonyEarth, earth, earth, earth}[(x*x+3*y)%5]) | tiled.GID((x+y)%2)*tiled.FlipX
	case open(x-1, y):
		return gid(grassEdge)
	case open(x+1, y):
		return gid(grassEdge) | tiled.FlipX
	}
	return gid(grass)
}

func plantAt(x, y int) tiled.GID {
	return map[byte]tiled.GID{'*': gid(flowers), ',': gid(tuft), 'b': gid(bush), 'm': gid(mushroom)}[at(x, y)]
}

func waterAt(x, y int) tiled.GID {
	switch {
	case at(x, y) != '~':
		return 0
	case at(x, y-1) == '~':
		return gid(deepWater)
	}
	return gid(water)
}

func tileLayer(id int, name string, cell func(x, y int) tiled.GID) string {
	var rows []string
	for y, line := range level {
		var row []string
		for x := range line {
			row = append(row, fmt.Sprint(cell(x, y)))
		}
		rows = append(rows, strings.Join(row, ","))
	}
	return fmt.Sprintf(" <layer id=\"%d\" name=%q width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n%s\n</data>\n </layer>\n",
		id, name, len(level[0]), len(level), strings.Join(rows, ",\n"))
}

const firstThing = sheetColumns*sheetRows + 1

// objects lists the tile objects of some kinds. A tree stands on the ground below its letter.
func objects(kinds string) string {
	var list strings.Builder
	for i, kind := range strings.Join(level, "") {
		x, y := i%len(level[0]), i/len(level[0])
		if !strings.ContainsRune(kinds, kind) {
			continue
		}
		for kind != 'o' && at(x, y+1) != '#' {
			y++
		}
		tile, left := map[rune]int{'T': firstThing, 'F': firstThing + 1, 'H': firstThing + 2}[kind], x*side
		if tile != 0 {
			left += side / 2
		}
		fmt.Fprintf(&list, "  <object id=\"%d\" gid=\"%d\" x=\"%d\" y=\"%d\"/>\n", i+1, cmp.Or(tile, coin+1), left, (y+1)*side)
	}
	return list.String()
}

func meadow() string {
	width, height := len(level[0]), len(level)
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%d" tileheight="%[3]d" infinite="0" parallaxoriginx="640" parallaxoriginy="384" backgroundcolor="#bfe6fa" nextlayerid="11" nextobjectid="1004">
 <tileset firstgid="1" source="tiles.tsx"/>
 <tileset firstgid="%d" source="things.tsx"/>
 <group id="1" name="Distance">
  <imagelayer id="2" name="Clouds" opacity="0.85" offsety="20" parallaxx="0.1" repeatx="1"><image source="clouds.png"/></imagelayer>
  <imagelayer id="3" name="Peaks" offsetx="-120" offsety="128" parallaxx="0.25" repeatx="1"><image source="peaks.png"/></imagelayer>
  <imagelayer id="4" name="Hills" offsety="320" parallaxx="0.5" repeatx="1"><image source="hills.png"/></imagelayer>
 </group>
 <objectgroup id="5" name="Trees">
%s </objectgroup>
%s%s <objectgroup id="8" name="Things" draworder="index">
%s </objectgroup>
%s <objectgroup id="10" name="Limits" visible="0">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <object id="1001" x="-64" y="-512" width="64" height="1280"/>
  <object id="1002" x="%d" y="-512" width="64" height="1280"/>
  <object id="1003" type="lake" x="832" y="664" width="448" height="40">
   <properties><property name="sensor" type="bool" value="true"/></properties>
  </object>
 </objectgroup>
</map>
`, width, height, side, firstThing, objects("T"), tileLayer(6, "Plants", plantAt), tileLayer(7, "Ground", groundAt),
		objects("oFH"), tileLayer(9, "Water", waterAt), width*side)
}
