package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Card is a sheet that stands out, for a verdict or a refusal.
type Card struct {
	Sheet
	Tone Tone
}

// Tone is the kind of news.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Success
	Failure
)

// Draw implements Picture.
func (c Card) Draw(canvas draw.Canvas, look *Look) {
	p, ink := pen{canvas, look}, []color.RGBA{look.Accent, look.Good, look.Alarm}[c.Tone]
	p.fill(canvas.Rectangle.Path(), look.CardPaper(c.Tone))
	p.fill(vg.Rectangle{Min: p.Min, Max: pt(p.Min.X+4, p.Max.Y)}.Path(), ink)
	c.Sheet.Draw(canvas, look)
}

// CardPaper is a card's background.
func (l *Look) CardPaper(tone Tone) color.RGBA {
	return mix(l.Paper, []color.RGBA{l.Accent, l.Good, l.Alarm}[tone], 0.09)
}
