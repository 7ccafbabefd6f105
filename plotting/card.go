package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg/draw"
)

// Card is a sheet that stands out, for a verdict or a refusal.
type Card struct {
	TextBlock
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
func (c Card) Draw(canvas draw.Canvas, theme *Theme) {
	p := pen{canvas, theme}
	p.fill(canvas.Rectangle.Path(), theme.CardPaper(c.Tone))
	if !c.Bare {
		p.line(solid(theme.tone(c.Tone), 4), pt(p.Min.X, p.Max.Y), p.Max)
	}
	c.TextBlock.Draw(canvas, theme)
}

// CardPaper is a card's background.
func (l *Theme) CardPaper(tone Tone) color.RGBA {
	return mix(l.Paper, l.tone(tone), 0.09)
}

func (l *Theme) tone(tone Tone) color.RGBA { return []color.RGBA{l.Accent, l.Good, l.Alarm}[tone] }
