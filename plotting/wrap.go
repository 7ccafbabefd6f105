package plotting

import (
	"image/color"
	"strings"
	"unicode"

	"gonum.org/v1/plot/vg"
)

// wrapper fills lines of text between two margins.
type wrapper struct {
	left, right vg.Length
	lineHeight  vg.Length
	at          vg.Point // where the next piece goes
	put         putText
}

// write keeps a text in one piece if it fits on a line.
func (w *wrapper) write(text string, style textStyle, ink color.Color) {
	pieces := []string{text}
	if style.width(text) > w.right-w.left {
		pieces = splitWords(text)
	}
	for _, piece := range pieces {
		if w.at.X > w.left && w.at.X+style.width(strings.TrimRight(piece, " ")) > w.right {
			w.at = pt(w.left, w.at.Y+w.lineHeight)
		}
		w.put(piece, style, ink, w.at)
		w.at.X += style.width(piece)
	}
}

// splitWords cuts text wherever a line may end.
func splitWords(text string) (words []string) {
	begin := 0
	var previous rune
	for i, r := range text {
		if i > begin && canBreak(previous, r) && !continuesFormula(text[begin:i], r) {
			words = append(words, text[begin:i])
			begin = i
		}
		previous = r
	}
	return append(words, text[begin:])
}

// canBreak also knows Chinese, which has no spaces, and breaks between characters except around punctuation.
func canBreak(previous, next rune) bool {
	beforeCharacter := unicode.Is(unicode.Han, next) && previous != '（'
	afterPunctuation := strings.ContainsRune("，。；：", previous) && !unicode.IsPunct(next)
	return previous == ' ' || beforeCharacter || afterPunctuation
}

// continuesFormula keeps each of d = −1 and (0, 1) in one word.
func continuesFormula(word string, next rune) bool {
	inShortBrackets := len(word) < 12 && strings.Count(word, "(") > strings.Count(word, ")")
	return next == '=' || strings.HasSuffix(word, "= ") || inShortBrackets
}
