package plotting

import "gonum.org/v1/plot/vg"

// Feedback is the path of a lone unit's error, from where the rule takes it back to the sum.
type Feedback struct {
	Tap       Tap
	Text      string // the error's formula and value
	ShortText string // for where that has no room
	Caption   string
}

// Tap is where a rule takes its error from.
type Tap int

// The taps.
const (
	TapOutput Tap = iota // after the activation, as the perceptron does
	TapNet               // before it, as ADALINE does
	TapNothing
)

func (f *Feedback) draw(p painter, l *networkLayout) {
	style := dashed(p.Alarm, 1.5, 4, 3)
	sum := l.units[0].at
	y := max(sum.Y-56, l.area.Min.Y+20)
	tapX := (l.activationX + l.area.Max.X) / 2
	if f.Tap == TapNet {
		tapX = (sum.X + l.activationX) / 2
	}
	if f.Tap != TapNothing {
		p.fill(circle(pt(tapX, sum.Y), 3.5), p.Alarm)
		p.line(style, pt(tapX, sum.Y), pt(tapX, y))
	}
	p.line(style, pt(tapX, y), pt(sum.X, y))
	p.arrow(style, pt(sum.X, y), pt(sum.X, sum.Y-14))

	// The bubble stands under the tap if it can, between the arrow and the right edge.
	const leftGap, rightGap = 18, 8
	text, textStyle := f.textWithin(l.area.Max.X - sum.X - leftGap - rightGap)
	halfWidth := textStyle.width(text) / 2
	x := min(max(tapX, sum.X+halfWidth+leftGap), l.area.Max.X-halfWidth-rightGap)
	p.bubble(text, textStyle, pt(x, y), p.Alarm)
	captionX := min(x, l.area.Max.X-smallText.width(f.Caption)/2)
	p.text(f.Caption, smallText, p.Faint, pt(captionX, y-23), alignCentre)
}

// textWithin is the whole text, in smaller type if need be, or else the short one.
func (f *Feedback) textWithin(width vg.Length) (string, textStyle) {
	style := smallText.shrinkToFit(f.Text, width)
	if style.width(f.Text) > width {
		return f.ShortText, smallText.shrinkToFit(f.ShortText, width)
	}
	return f.Text, style
}
