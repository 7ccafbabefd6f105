package plotting

import "gonum.org/v1/plot/vg/draw"

// Status is a line with one text at each end. If both do not fit, the right one is cut short first.
type Status struct {
	Left, Right string
	Bare        bool // on paper, not on a bar
}

// Draw implements Picture.
func (s Status) Draw(c draw.Canvas, theme *Theme) {
	p := painter{c, theme}
	style := smallText
	if !s.Bare {
		style = plainText(14)
		p.fill(c.Rectangle.Path(), theme.Bar())
	}
	room := c.Size().X - 28
	for style.size > 12 && style.width(s.Left)+style.width(s.Right) > room {
		style.size--
	}
	y := c.Center().Y
	leftWidth := p.text(style.truncate(s.Left, room), style, p.Ink, pt(c.Min.X+4, y), alignLeft)
	p.text(style.truncate(s.Right, room-leftWidth), style, p.Faint, pt(c.Max.X-4, y), alignRight)
}
