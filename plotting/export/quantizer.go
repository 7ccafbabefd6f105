package export

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
)

// quantizer turns frames into a GIF's: in few colours, and transparent where nothing has changed.
// It takes pixels as an image.RGBA holds them, four bytes to each.
type quantizer struct {
	palette     color.Palette // the first is transparent
	baseColours int           // how many it began with, which are all that edges use
	lossy       bool          // edges may take a colour that compresses better, which breaks up thin pale lines

	indexes   map[uint32]uint8 // of the pixels met so far
	lastFrame []byte
	shown     []uint8 // the index that a viewer sees at each pixel
}

const mostColours = 256

func newQuantizer(colours color.Palette) *quantizer {
	palette := append(color.Palette{color.Transparent}, colours...)
	return &quantizer{palette: palette, baseColours: len(palette), indexes: map[uint32]uint8{}}
}

func opaque(pixel []byte) color.RGBA {
	return color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: 255}
}

// index is that of the nearest colour in the palette.
func (q *quantizer) index(pixel []byte) uint8 {
	key := binary.LittleEndian.Uint32(pixel)
	index, known := q.indexes[key]
	if !known {
		index = uint8(1 + q.palette[1:q.baseColours].Index(opaque(pixel)))
		q.indexes[key] = index
	}
	return index
}

// addIfFlat gives a colour that fills a whole run of pixels a place of its own in the palette.
func (q *quantizer) addIfFlat(pixels []byte) {
	isFlat := bytes.Equal(pixels[4:], pixels[:len(pixels)-4])
	if isFlat && len(q.palette) < mostColours && q.distance(pixels, q.index(pixels)) > 0 {
		q.indexes[binary.LittleEndian.Uint32(pixels)] = uint8(len(q.palette))
		q.palette = append(q.palette, opaque(pixels))
	}
}

// changes is the smallest image that turns the last frame into this one.
func (q *quantizer) changes(frame *image.RGBA) *image.Paletted {
	if q.lastFrame == nil {
		q.lastFrame = make([]byte, len(frame.Pix))
		q.shown = make([]uint8, len(frame.Pix)/4)
	}
	out := image.NewPaletted(frame.Rect, q.palette)
	var changed image.Rectangle
	for y := range frame.Rect.Max.Y {
		changed = changed.Union(q.quantizeRow(out, frame, y))
	}
	copy(q.lastFrame, frame.Pix)
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	return out.SubImage(changed).(*image.Paletted)
}

// quantizeRow gives the part of the row that differs from the last frame.
func (q *quantizer) quantizeRow(out *image.Paletted, frame *image.RGBA, y int) (changed image.Rectangle) {
	const chunk = 64 // bytes compared at once
	row := frame.Pix[y*frame.Stride:][:frame.Stride]
	lastRow := q.lastFrame[y*frame.Stride:][:frame.Stride]
	for start := 0; start < len(row); start += chunk {
		end := min(start+chunk, len(row))
		if bytes.Equal(row[start:end], lastRow[start:end]) {
			continue
		}
		at := y*out.Stride + start/4
		q.addIfFlat(row[start:end])
		q.quantize(out.Pix[at:], q.shown[at:], row[start:end])
		changed = changed.Union(image.Rect(start/4, y, end/4, y+1))
	}
	return changed
}

// quantize writes the index of each pixel that does not show it already.
func (q *quantizer) quantize(out, shown, pixels []byte) {
	var previous uint32
	var nearest uint8
	for x := range len(pixels) / 4 {
		pixel := pixels[4*x:]
		if key := binary.LittleEndian.Uint32(pixel); key != previous {
			previous = key
			nearest = q.index(pixel)
		}
		chosen := nearest
		if q.lossy && nearest != shown[x] && q.distance(pixel, nearest) > 0 {
			// A shade on an edge stays as it is shown, or else follows its neighbour, if that is near enough.
			if q.distance(pixel, shown[x]) < nearEnough {
				chosen = shown[x]
			} else if x > 0 && q.distance(pixel, shown[x-1]) < nearEnough {
				chosen = shown[x-1]
			}
		}
		if chosen != shown[x] {
			out[x] = chosen
			shown[x] = chosen
		}
	}
}

const nearEnough = 48

// distance is the greatest difference in a channel. Nothing is near to transparent.
func (q *quantizer) distance(pixel []byte, index uint8) int {
	c, isOpaque := q.palette[index].(color.RGBA)
	if !isOpaque {
		return 255
	}
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(apart(pixel[0], c.R), apart(pixel[1], c.G), apart(pixel[2], c.B))
}
