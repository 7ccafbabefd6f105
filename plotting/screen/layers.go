package screen

import (
	"image"
	"image/color"
)

// Layers keeps the background of a picture, once over each tint.
// A frame whose tints move is then only rows of copies.
type Layers struct {
	background Canvas
	tinted     []tinted
}

type tinted struct {
	tint  color.RGBA
	pix   []byte
	ready bool // pix holds the present background
}

// Redraw returns a transparent canvas on which to draw a new background.
// It keeps the memory of the tints that the last one was shown over.
func (l *Layers) Redraw(size image.Point, scale float64) *Canvas {
	l.background.Reset(size, scale)
	clear(l.background.img.Pix)
	kept := l.tinted[:0]
	for _, t := range l.tinted {
		if t.ready && len(t.pix) == len(l.background.img.Pix) {
			kept = append(kept, tinted{tint: t.tint, pix: t.pix})
		}
	}
	l.tinted = kept
	return &l.background
}

// Copy puts pixels from ≤ x < to of row y on a canvas of the same size, as they look over a tint.
func (l *Layers) Copy(onto *Canvas, y, from, to int, tint color.RGBA) {
	if from < to {
		row := y * onto.img.Stride
		copy(onto.img.Pix[row+4*from:row+4*to], l.over(tint)[row+4*from:])
	}
}

func (l *Layers) over(tint color.RGBA) []byte {
	i := 0
	for i < len(l.tinted) && l.tinted[i].tint != tint {
		i++
	}
	background := l.background.img.Pix
	if i == len(l.tinted) {
		l.tinted = append(l.tinted, tinted{tint: tint, pix: make([]byte, len(background))})
	}
	t := &l.tinted[i]
	if !t.ready {
		under := pixelOf(tint)
		for at := 0; at < len(background); at += 4 {
			pixelAt(background[at:]).over(under).put(t.pix[at:])
		}
		t.ready = true
	}
	return t.pix
}
