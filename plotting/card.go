package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg/draw"
)

// Card is a block of text that stands out, for a verdict or an error.
type Card struct {
	TextBlock
	Tone Tone
	Bare bool // without the rule along its top
}

// Tone is whether a card's message is good, bad or neither.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Success
	Failure
)

// Draw implements Picture.
func (c Card) Draw(canvas draw.Canvas, theme *Theme) {
	p := painter{canvas, theme}
	p.fill(canvas.Rectangle.Path(), theme.CardPaper(c.Tone))
	if !c.Bare {
		p.line(solid(theme.toneColour(c.Tone), 4), pt(p.Min.X, p.Max.Y), p.Max)
	}
	c.TextBlock.Draw(canvas, theme)
}

// CardPaper is a card's background.
func (t *Theme) CardPaper(tone Tone) color.RGBA { return mix(t.Paper, t.toneColour(tone), 0.09) }

func (t *Theme) toneColour(tone Tone) color.RGBA {
	switch tone {
	case Success:
		return t.Good
	case Failure:
		return t.Alarm
	}
	return t.Accent
}
