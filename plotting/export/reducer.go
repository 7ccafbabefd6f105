package export

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
)

// reducer turns frames into a GIF's: in few colours, and transparent where nothing has changed.
type reducer struct {
	palette color.Palette // the first is transparent
	first   int           // how many it began with, which are all that edges use
	lossy   bool          // edges may take a colour that costs less, which would break up thin pale lines
	known   map[uint32]uint8
	last    []byte
	shown   []uint8
}

func newReducer(colours color.Palette) *reducer {
	return &reducer{palette: append(color.Palette{color.Transparent}, colours...), first: 1 + len(colours), known: map[uint32]uint8{}}
}

func (r *reducer) index(pixel []byte) uint8 {
	key := binary.LittleEndian.Uint32(pixel)
	index, ok := r.known[key]
	if !ok {
		index = uint8(1 + r.palette[1:r.first].Index(color.RGBA{pixel[0], pixel[1], pixel[2], 255}))
		r.known[key] = index
	}
	return index
}

// adopt gives a colour that fills some area a place of its own in the palette.
func (r *reducer) adopt(pixels []byte) {
	if flat := bytes.Equal(pixels[4:], pixels[:len(pixels)-4]); flat && len(r.palette) < 256 && r.distance(pixels, r.index(pixels)) > 0 {
		r.known[binary.LittleEndian.Uint32(pixels)] = uint8(len(r.palette))
		r.palette = append(r.palette, color.RGBA{pixels[0], pixels[1], pixels[2], 255})
	}
}

func (r *reducer) changes(frame *image.RGBA) *image.Paletted {
	if r.last == nil {
		r.last, r.shown = make([]byte, len(frame.Pix)), make([]uint8, len(frame.Pix)/4)
	}
	const chunk = 64 // bytes compared at once
	out, changed := image.NewPaletted(frame.Rect, r.palette), image.Rectangle{}
	for y := range frame.Rect.Max.Y {
		row, old := frame.Pix[y*frame.Stride:][:frame.Stride], r.last[y*frame.Stride:][:frame.Stride]
		from, to := len(row), 0
		for start := 0; start < len(row); start += chunk {
			if end := min(start+chunk, len(row)); !bytes.Equal(row[start:end], old[start:end]) {
				at := y*out.Stride + start/4
				r.adopt(row[start:end])
				r.reduce(out.Pix[at:], r.shown[at:], row[start:end])
				from, to = min(from, start), end
			}
		}
		changed = changed.Union(image.Rectangle{image.Pt(from/4, y), image.Pt(to/4, y+1)})
	}
	copy(r.last, frame.Pix)
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	return out.SubImage(changed).(*image.Paletted)
}

func (r *reducer) reduce(into, shown, pixels []byte) {
	var previous uint32
	var index uint8
	for x := range len(pixels) / 4 {
		if pixel := binary.LittleEndian.Uint32(pixels[4*x:]); pixel != previous {
			previous, index = pixel, r.index(pixels[4*x:])
		}
		chosen := index
		if r.lossy && index != shown[x] && r.distance(pixels[4*x:], index) > 0 {
			// A shade on an edge takes a colour that costs nothing, if one is near enough.
			if r.distance(pixels[4*x:], shown[x]) < nearEnough {
				chosen = shown[x]
			} else if x > 0 && r.distance(pixels[4*x:], shown[x-1]) < nearEnough {
				chosen = shown[x-1]
			}
		}
		if chosen != shown[x] {
			into[x], shown[x] = chosen, chosen
		}
	}
}

const nearEnough = 48

// distance is the greatest difference in a channel. Nothing is near to transparent.
func (r *reducer) distance(pixel []byte, index uint8) int {
	c, opaque := r.palette[index].(color.RGBA)
	if !opaque {
		return 255
	}
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(apart(pixel[0], c.R), apart(pixel[1], c.G), apart(pixel[2], c.B))
}
