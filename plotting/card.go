package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg/draw"
)

// Card is a sheet that stands out, for a verdict or a refusal.
type Card struct {
	Sheet
	Tone Tone
	Bare bool // without the rule along its top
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
	p := pen{canvas, look}
	p.fill(canvas.Rectangle.Path(), look.CardPaper(c.Tone))
	if !c.Bare {
		p.line(solid(look.tone(c.Tone), 4), pt(p.Min.X, p.Max.Y), p.Max)
	}
	c.Sheet.Draw(canvas, look)
}

// CardPaper is a card's background.
func (l *Look) CardPaper(tone Tone) color.RGBA {
	return mix(l.Paper, l.tone(tone), 0.09)
}

func (l *Look) tone(tone Tone) color.RGBA { return []color.RGBA{l.Accent, l.Good, l.Alarm}[tone] }
