package plotting

import (
	"cmp"
	"image/color"
	"slices"
	"strings"
	"unicode"

	"perceptron-lab/model/explain"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// TextBlock is text that changes with every step. It is drawn here and not with
// Fyne's labels, which keep each string they have shown as a texture for a minute.
type TextBlock []Paragraph

// Paragraph is wrapped text, with a label in the margin if it has one.
type Paragraph struct {
	Label string
	Text  string
	Value string // follows the text, in bold
	Kind  Kind
}

// Kind is a paragraph's part in its sheet.
type Kind int

// The kinds of paragraph.
const (
	Body Kind = iota
	Heading
	Aside
)

const sheetMargin = 14

// WorkingBlock sets out a piece of working.
func WorkingBlock(w explain.Working) TextBlock {
	sheet := TextBlock{{Text: w.Headline, Kind: Heading}, {Text: w.Given, Kind: Aside}}
	for _, line := range w.Lines {
		sheet = append(sheet, Paragraph{Label: cmp.Or(line.Label, " "), Text: line.Lead(), Value: line.Value})
	}
	for _, note := range w.Notes {
		sheet = append(sheet, Paragraph{Text: note, Kind: Aside})
	}
	return slices.DeleteFunc(sheet, func(p Paragraph) bool { return p.Text == "" })
}

// Height is the room that the sheet needs at a width and a size of type.
func (s TextBlock) Height(width, size vg.Length) vg.Length {
	return s.flow(width, size, Light, func(string, letters, color.Color, vg.Point) {})
}

// Draw implements Picture. The type is as large as lets all of it fit, within reason.
func (s TextBlock) Draw(c draw.Canvas, theme *Theme) {
	size := vg.Length(LargestType)
	for size > SmallestType && s.Height(c.Size().X, size) > c.Size().Y {
		size -= 0.5
	}
	s.drawFrom(0, size, c, theme)
}

func (s TextBlock) drawFrom(top, size vg.Length, c draw.Canvas, theme *Theme) {
	p := pen{c, theme}
	s.flow(c.Size().X, size, theme, func(text string, l letters, ink color.Color, at vg.Point) {
		if y := c.Max.Y + top - at.Y; y > c.Min.Y-size && y < c.Max.Y+size {
			p.write(text, l, ink, pt(c.Min.X+at.X, y), left)
		}
	})
}

// Excerpt is the part of a long sheet that has been scrolled into sight, in the smallest type.
type Excerpt struct {
	TextBlock TextBlock
	Top       vg.Length // how much is above it
}

// Draw implements Picture.
func (e Excerpt) Draw(c draw.Canvas, theme *Theme) {
	e.TextBlock.drawFrom(e.Top, SmallestType, c, theme)
}

// The range of a sheet's type.
const (
	SmallestType = 13
	UsualType    = 14.5
	LargestType  = 15
)

// flow places each piece of text, measuring down from the top left, and gives the height used.
func (s TextBlock) flow(width, size vg.Length, theme *Theme, put func(string, letters, color.Color, vg.Point)) vg.Length {
	labels, indent := letters{size: size - 2}, vg.Length(0)
	for _, paragraph := range s {
		indent = max(indent, labels.width(paragraph.Label))
	}
	y := vg.Length(8)
	for _, paragraph := range s {
		l, ink, start := letters{size: size}, theme.Ink, vg.Length(sheetMargin)
		switch paragraph.Kind {
		case Heading:
			l = letters{size + 2, true}
		case Aside:
			l, ink = letters{size: size - 1}, theme.Faint
		}
		pitch := 1.36 * l.size
		at := pt(start, y+pitch/2)
		if paragraph.Label != "" {
			put(paragraph.Label, labels, theme.Faint, at)
			start += indent + 10
			at.X = start
		}
		place := func(text string, l letters) {
			for _, piece := range pieces(text, l, width-sheetMargin-start) {
				if at.X > start && at.X+l.width(strings.TrimRight(piece, " ")) > width-sheetMargin {
					at = pt(start, at.Y+pitch)
				}
				put(piece, l, ink, at)
				at.X += l.width(piece)
			}
		}
		if paragraph.Value == "" {
			place(paragraph.Text, l)
		} else {
			for side := range strings.SplitAfterSeq(paragraph.Text, "= ") { // where a formula is best broken
				place(side, l)
			}
			place(paragraph.Value, letters{l.size, true})
		}
		y = at.Y + pitch/2 + 0.3*size
	}
	return y + 4
}

// pieces splits text into what may not be broken: all of it, if it fits on a line.
func pieces(text string, l letters, room vg.Length) (parts []string) {
	if l.width(text) <= room {
		return []string{text}
	}
	begin, before := 0, rune(0)
	for i, r := range text {
		// Chinese has no spaces, and breaks between characters except around punctuation.
		chinese := (unicode.Is(unicode.Han, r) && before != '（') || (strings.ContainsRune("，。；：", before) && !unicode.IsPunct(r))
		// Each of d = −1 and (0, 1) is one word.
		word := text[begin:i]
		joined := r == '=' || strings.HasSuffix(word, "= ") || (len(word) < 12 && strings.Count(word, "(") > strings.Count(word, ")"))
		if i > begin && (before == ' ' || chinese) && !joined {
			parts, begin = append(parts, text[begin:i]), i
		}
		before = r
	}
	return append(parts, text[begin:])
}
