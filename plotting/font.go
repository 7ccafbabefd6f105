package plotting

import (
	"sync"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/assets"
)

// typeface is an embedded font. It remembers its characters' widths, as gonum's
// own measuring would take longer than drawing them.
type typeface struct {
	name string
	font func() *opentype.Font

	mutex  sync.Mutex
	widths map[rune]vg.Length // at size 1
}

var (
	regularTypeface = newTypeface("LabSans", assets.Regular)
	boldTypeface    = newTypeface("LabSansBold", assets.Bold)
)

func newTypeface(name string, file []byte) *typeface {
	parse := func() *opentype.Font {
		parsed, err := opentype.Parse(file)
		if err != nil {
			panic(err) // the file is built in, and tested
		}
		return parsed
	}
	return &typeface{name: name, font: sync.OnceValue(parse), widths: map[rune]vg.Length{}}
}

// width is that of a text at size 1.
func (t *typeface) width(text string) vg.Length {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var sum vg.Length
	for _, r := range text {
		width, known := t.widths[r]
		if !known {
			width = t.measure(r)
			t.widths[r] = width
		}
		sum += width
	}
	return sum
}

// measure gives a missing character the width of the box that is drawn for it.
func (t *typeface) measure(r rune) vg.Length {
	const em = 1000
	glyph, _ := t.font().GlyphIndex(nil, r)
	advance, _ := t.font().GlyphAdvance(nil, glyph, fixed.I(em), xfont.HintingNone)
	return vg.Length(advance) / 64 / em
}

// textStyle is a size and weight of type.
type textStyle struct {
	size vg.Length
	bold bool
}

func plainText(size vg.Length) textStyle { return textStyle{size: size} }

func boldText(size vg.Length) textStyle { return textStyle{size: size, bold: true} }

var smallText = plainText(13)

func (s textStyle) typeface() *typeface {
	if s.bold {
		return boldTypeface
	}
	return regularTypeface
}

func (s textStyle) face() font.Face {
	t := s.typeface()
	return font.Face{Font: font.Font{Typeface: font.Typeface(t.name), Size: s.size}, Face: t.font()}
}

func (s textStyle) width(text string) vg.Length { return s.typeface().width(text) * s.size }

// shrinkToFit is the same style, smaller if the text needs that to fit, but never too small to read.
func (s textStyle) shrinkToFit(text string, width vg.Length) textStyle {
	for s.size > 9 && s.width(text) > width {
		s.size--
	}
	return s
}

// truncate ends text with an ellipsis where it would not fit.
func (s textStyle) truncate(text string, width vg.Length) string {
	if s.width(text) <= width {
		return text
	}
	width -= s.width("…")
	for i, r := range text {
		width -= s.width(string(r))
		if width < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
