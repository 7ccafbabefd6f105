package lab

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

var extrasSyntax = syntax[model.Extras]{parse: parseExtras, write: WriteExtras}

// plainExtras turns x₁·x₂ and x₁², as the window shows them, into x1*x2 and x1^2.
var plainExtras = strings.NewReplacer("₁", "1", "₂", "2", "²", "^2", "·", "*", "×", "*", " ", "", "none", "")

func parseExtras(text string) (model.Extras, error) {
	known := (model.Product | model.FirstSquared | model.SecondSquared).List()
	isSeparator := func(r rune) bool { return r == ',' || r == ';' }
	var extras model.Extras
	for name := range strings.FieldsFuncSeq(plainExtras.Replace(text), isSeparator) {
		i := slices.IndexFunc(known, func(extra model.Extras) bool { return explain.ExtraKey(extra) == name })
		if i < 0 {
			return 0, i18n.Errorf("%q is not one of %s", name, "x1*x2, x1^2, x2^2")
		}
		extras |= known[i]
	}
	return extras, nil
}

// WriteExtras is the text of a set of extra inputs.
func WriteExtras(extras model.Extras) string {
	var names []string
	for _, extra := range extras.List() {
		names = append(names, explain.ExtraKey(extra))
	}
	return strings.Join(names, ", ")
}
