package raster

// Blur spreads each value of a w by h image, with the given number of bytes a
// pixel, over about reach pixels each way. Three box filters approach a Gaussian.
func Blur(pix []uint8, w, h, channels int, reach float32) {
	line := make([]uint8, max(w, h))
	for pass := range 3 {
		radius := (int(reach+0.5) + pass) / 3
		for channel := range channels {
			for y := range h {
				boxFilter(pix[y*w*channels+channel:], channels, line[:w], radius)
			}
			for x := range w {
				boxFilter(pix[x*channels+channel:], w*channels, line[:h], radius)
			}
		}
	}
}

// boxFilter averages len(line) values, stride apart, with their neighbours.
func boxFilter(pix []uint8, stride int, line []uint8, radius int) {
	last := len(line) - 1
	for i := range line {
		line[i] = pix[i*stride]
	}
	sum := 0
	for i := -radius; i <= radius; i++ {
		sum += int(line[min(max(i, 0), last)])
	}
	share := 1 << 24 / (2*radius + 1)
	for i := range line {
		pix[i*stride] = uint8((sum*share + 1<<23) >> 24)
		sum += int(line[min(i+radius+1, last)]) - int(line[max(i-radius, 0)])
	}
}
