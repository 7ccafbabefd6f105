package explain

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A rule writes its formulas as templates, such as "{d} − {y}". They are shown
// twice: in the book'nw symbols, and with a step'nw numbers put in.

var placeholder = regexp.MustCompile(`\{(d|net|y)\}`)

func (n Notation) withSymbols(template string) string {
	return strings.NewReplacer("{d}", n.Target, "{net}", n.Net, "{y}", n.Output).Replace(template)
}

// withNumbers puts brackets and multiplication signs where numbers need them and symbols do not.
func (nw *numberWriter) withNumbers(template string, d, net, y float64) string {
	values := map[string]float64{"{d}": d, "{net}": net, "{y}": y}
	var text strings.Builder
	done := 0
	for _, at := range placeholder.FindAllStringIndex(template, -1) {
		before, after := template[:at[0]], template[at[1]:]
		text.WriteString(before[done:])
		done = at[1]

		last, _ := utf8.DecodeLastRuneInString(before)
		if unicode.IsDigit(last) || last == '}' || last == ')' {
			text.WriteString("·")
		}
		number := nw.number(values[template[at[0]:at[1]]])
		comesFirst := before == "" || last == '(' || last == '|'
		if !comesFirst || strings.HasPrefix(after, "²") {
			number = bracket(number)
		}
		text.WriteString(number)
	}
	return text.String() + template[done:]
}

// isOneSymbol reports whether a template leaves nothing to work out.
func isOneSymbol(template string) bool { return placeholder.FindString(template) == template }
