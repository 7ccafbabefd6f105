package plotting

import "gonum.org/v1/plot/vg/draw"

// Status is a line with one text at each end. The left one has first call on the room.
type Status struct {
	Left, Right string
	Bare        bool // on paper, not on a bar
}

// Draw implements Picture.
func (s Status) Draw(c draw.Canvas, theme *Theme) {
	p, l := pen{c, theme}, letters{size: 14}
	if s.Bare {
		l = small
	} else {
		p.fill(c.Rectangle.Path(), theme.Bar())
	}
	room := c.Size().X - 28
	for l.size > 12 && l.width(s.Left)+l.width(s.Right) > room {
		l.size--
	}
	room -= p.write(l.cut(s.Left, room), l, p.Ink, pt(c.Min.X+4, c.Center().Y), left)
	p.write(l.cut(s.Right, room), l, p.Faint, pt(c.Max.X-4, c.Center().Y), right)
}
