package screen

import (
	"encoding/binary"
	"image/color"
)

// pixel is four premultiplied channels, in the order of an image.RGBA's bytes.
type pixel uint32

func pixelOf(c color.Color) pixel {
	r, g, b, a := c.RGBA()
	return pixel(r>>8 | g>>8<<8 | b>>8<<16 | a>>8<<24)
}

func pixelAt(pix []byte) pixel { return pixel(binary.LittleEndian.Uint32(pix)) }

func (p pixel) put(pix []byte) { binary.LittleEndian.PutUint32(pix, uint32(p)) }

// fade scales p by amount/255, two channels to a multiplication.
func (p pixel) fade(amount uint8) pixel {
	const lanes = 0x00ff00ff
	by := pixel(amount) + pixel(amount>>7)
	return (p&lanes*by)>>8&lanes | (p>>8&lanes*by)&^lanes
}

func (p pixel) over(under pixel) pixel { return p + under.fade(^uint8(p>>24)) }

// blendRun lays ink on every pixel given.
func blendRun(pix []byte, ink pixel) {
	for ; len(pix) >= 4; pix = pix[4:] {
		ink.over(pixelAt(pix)).put(pix)
	}
}

// blendRow lays ink on a row of pixels through a mask.
func blendRow(pix, mask []byte, ink pixel) {
	for x, cover := range mask {
		if cover != 0 {
			at := pix[4*x:][:4]
			ink.fade(cover).over(pixelAt(at)).put(at)
		}
	}
}
