package text

import "github.com/peteca-engine/peteca/render"

const (
	iconUnits   = 100  // to the em
	pictureRise = 0.85 // from the baseline to the top of a coloured icon, in ems
	pizza       = '🍕'
	missing     = -1 // stands for a character that no font has
)

// iconOutline returns the path data and the advance of a drawn character, in
// hundredths of an em, or nothing if r comes from a font.
func iconOutline(r rune) (data string, advance float32) {
	switch r {
	case '◀':
		return "M68-70Q76-74 76-65V-5Q76 4 68 0L12-31Q5-35 12-39Z", 88
	case '▶':
		return "M20-70Q12-74 12-65V-5Q12 4 20 0L76-31Q83-35 76-39Z", 88
	case '▲':
		return "M10-11Q6-3 15-3H75Q84-3 80-11L49-67Q45-74 41-67Z", 90
	case '▼':
		return "M10-59Q6-67 15-67H75Q84-67 80-59L49-3Q45 4 41-3Z", 90
	case '←':
		return "M8-35L38-65 45-58 27-40H84V-30H27L45-12 38-5Z", 92
	case '→':
		return "M84-35L54-65 47-58 65-40H8V-30H65L47-12 54-5Z", 92
	case '↑':
		return "M38-73L8-43 15-36 33-54V2H43V-54L61-36 68-43Z", 76
	case '↓':
		return "M38 3L8-27 15-34 33-16V-72H43V-16L61-34 68-27Z", 76
	case '♥', '❤':
		return "M48 4C30-12 6-27 6-49 6-63 16-72 28-72 37-72 44-67 48-59 52-67 59-72 68-72 80-72 90-63 90-49 90-27 66-12 48 4Z", 96
	case '★':
		return "M49-77L61-49 92-46 69-26 76 4 49-12 22 4 29-26 6-46 37-49Z", 98
	case '●':
		return "M9-35A29 29 0 0 1 67-35 29 29 0 0 1 9-35Z", 76
	case '✓', '✔':
		return "M7-32L16-41 33-24 73-68 82-60 33-5Z", 89
	case '✕', '✖', '✗':
		return "M18-66L40-44 62-66 71-57 49-35 71-13 62-4 40-26 18-4 9-13 31-35 9-57Z", 80
	case pizza:
		return "M9-66Q50-94 91-66Q95-60 87-54L53 10Q50 14 47 10L13-54Q5-60 9-66Z", 100
	case missing:
		return "M8-71H52V0H8ZM14-65V-6H46V-65Z", 60
	}
	return "", 0
}

func newIcon(r rune) *symbol {
	data, _ := iconOutline(r)
	path, err := render.ParsePath(data)
	if err != nil {
		panic(err)
	}
	s := &symbol{path: *path, scale: 1.0 / iconUnits}
	if r == pizza {
		s.picture = render.NewDrawing(iconUnits, iconUnits, paintPizza)
	}
	return s
}

func paintPizza(c *render.Canvas) {
	const crust = "M15 23Q50 1 85 23"
	c.FillSVG("M11 27Q50 2 89 27L53 95Q50 99 47 95Z", render.Hex(0xd9482b))
	c.FillSVG("M15 36Q50 15 85 36L53 95Q50 99 47 95Z", render.Vertical(render.Hex(0xffdd66), render.Hex(0xffb92e)))
	for _, slice := range [...][3]float32{{38, 42, 8.5}, {62, 46, 8}, {49, 67, 7.5}} {
		c.Circle(slice[0], slice[1], slice[2], render.Hex(0xc92f2a))
		c.Circle(slice[0]-2, slice[1]-2, 2, render.Hex(0xee6a55))
	}
	c.StrokeSVG("M51 33l4 2M36 57l3 2", 3.5, render.Hex(0x4c9a3c))
	c.StrokeSVG(crust, 15, render.Vertical(render.Hex(0xe9a552), render.Hex(0xbf7430)))
}
