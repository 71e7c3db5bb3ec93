package soft

import "github.com/peteca-engine/peteca/render/internal/raster"

type (
	pixel = raster.Pixel
	lanes = raster.Lanes
)

const (
	fullAlpha pixel = 0xff000000
	eachLane        = raster.EachLane
	lowBytes        = raster.LowBytes
)

func pixelOf(c [4]uint8) pixel { return raster.PixelOf(c) }
