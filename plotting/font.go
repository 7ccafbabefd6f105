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

// typeface is an embedded font. It remembers its letters' widths, as gonum's
// own measuring would take longer than drawing them.
type typeface struct {
	name string
	font func() *opentype.Font

	mutex  sync.Mutex
	widths map[rune]vg.Length // at size 1
}

var regular, bold = newTypeface("LabSans", assets.Regular), newTypeface("LabSansBold", assets.Bold)

func newTypeface(name string, file []byte) *typeface {
	return &typeface{name: name, widths: map[rune]vg.Length{}, font: sync.OnceValue(func() *opentype.Font {
		parsed, err := opentype.Parse(file)
		if err != nil {
			panic(err) // the file is built in, and tested
		}
		return parsed
	})}
}

// letters is a size and weight of type.
type letters struct {
	size vg.Length
	bold bool
}

func (l letters) typeface() *typeface {
	if l.bold {
		return bold
	}
	return regular
}

func (l letters) face() font.Face {
	t := l.typeface()
	return font.Face{Font: font.Font{Typeface: font.Typeface(t.name), Size: l.size}, Face: t.font()}
}

func (l letters) width(text string) vg.Length {
	t := l.typeface()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var sum vg.Length
	for _, r := range text {
		width, ok := t.widths[r]
		if !ok {
			const em = 1000
			glyph, _ := t.font().GlyphIndex(nil, r) // a missing letter gets the width of the box drawn for it
			advance, _ := t.font().GlyphAdvance(nil, glyph, fixed.I(em), xfont.HintingNone)
			width = vg.Length(advance) / 64 / em
			t.widths[r] = width
		}
		sum += width
	}
	return sum * l.size
}

// shrunk is the same type, smaller if the text needs that to fit.
func (l letters) shrunk(text string, room vg.Length) letters {
	for l.size > 9 && l.width(text) > room {
		l.size--
	}
	return l
}

// cut ends text with an ellipsis where it would not fit.
func (l letters) cut(text string, room vg.Length) string {
	if l.width(text) <= room {
		return text
	}
	room -= l.width("…")
	for i, r := range text {
		if room -= l.width(string(r)); room < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
