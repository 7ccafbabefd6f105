package screen

import (
	"image"
	"image/color"
)

// Layers keeps what stands still in a picture, once over each background
// colour. A frame whose background changes is then only rows of copies.
type Layers struct {
	still  Canvas
	tinted []tinted
}

type tinted struct {
	tint  color.RGBA
	pix   []byte
	fresh bool
}

// Redraw returns a transparent canvas on which to draw all that stands still.
func (l *Layers) Redraw(size image.Point, scale float64) *Canvas {
	l.still.Reset(size, scale)
	clear(l.still.img.Pix)
	kept := l.tinted[:0]
	for _, t := range l.tinted {
		if t.fresh && len(t.pix) == len(l.still.img.Pix) {
			kept = append(kept, tinted{tint: t.tint, pix: t.pix})
		}
	}
	l.tinted = kept
	return &l.still
}

// Copy puts pixels from ≤ x < to of row y on a canvas of the same size, as they look over a tint.
func (l *Layers) Copy(onto *Canvas, y, from, to int, tint color.RGBA) {
	if row := y * onto.img.Stride; from < to {
		copy(onto.img.Pix[row+4*from:row+4*to], l.over(tint)[row+4*from:])
	}
}

func (l *Layers) over(tint color.RGBA) []byte {
	i := 0
	for i < len(l.tinted) && l.tinted[i].tint != tint {
		i++
	}
	still := l.still.img.Pix
	if i == len(l.tinted) {
		l.tinted = append(l.tinted, tinted{tint: tint, pix: make([]byte, len(still))})
	}
	t := &l.tinted[i]
	if !t.fresh {
		under := pixelOf(tint)
		for at := 0; at < len(still); at += 4 {
			pixelAt(still[at:]).over(under).put(t.pix[at:])
		}
		t.fresh = true
	}
	return t.pix
}
