package dataset

import (
	"math"
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// noteLikelyMistakes notes what may have been meant, but often is not.
func (r *Reading) noteLikelyMistakes(t *Table) {
	if len(r.Features) > len(t.Lines) && t.looksTransposed() {
		r.note(i18n.T("It has more columns than rows. If each column is a point, transpose it (--transpose)."))
		return
	}
	first, last := r.Features[0], r.Features[len(r.Features)-1]
	if len(r.Features) > 2 && first.countsUp() {
		r.note(i18n.T("Column %s goes up by one in each row. If it only counts them, leave it out (--features).",
			first.Name))
	}
	for _, c := range []*Column{first, last} {
		if c.looksLikeBias(r.Data) {
			r.note(i18n.T("Column %s is constant, like a bias input, and the program adds a bias of its own. "+
				"To train with no other bias, set the bias rate and the start weights to zero "+
				"(--bias-rate 0 --weights zero).", c.Name))
		}
	}
	if len(r.Labels) == 1 && len(r.Features) > 1 && r.looksLikeSecondLabel(last) {
		bothLabels := last.Name + "," + r.Labels[0].Name
		r.note(i18n.T("Column %s looks like a label too, but is used as a feature. "+
			"For two outputs, make both labels (--label %s).", last.Name, bothLabels))
	}
}

// looksTransposed is true of a wide table whose first or last row could hold the classes of its columns.
func (t *Table) looksTransposed() bool {
	rows := len(t.Lines)
	isShortAndWide := rows > 1 && rows <= headRows && len(t.Columns) > rows
	if t.transposed || !isShortAndWide || slices.ContainsFunc(t.Columns[1:], (*Column).isHeadedAsLabel) {
		return false
	}
	return couldBeRowOfClasses(t.Head[0]) || couldBeRowOfClasses(t.Head[rows-1])
}

func couldBeRowOfClasses(cells []string) bool {
	values := map[string]bool{}
	for _, cell := range cells[1:] { // the first may be the row's name
		values[cell] = true
	}
	return len(values) >= 2 && len(values) <= max(2, len(cells)/3)
}

// looksLikeBias is true of one of several features that is always 1, or always −1. A letter's pixel may be so too.
func (c *Column) looksLikeBias(data *model.Data) bool {
	alwaysOne := len(c.texts) == 1 && math.Abs(c.Numbers[0]) == 1
	return alwaysOne && data.Rows() > 2 && len(data.Features) > 1 && !AreLetters(data)
}

// looksLikeSecondLabel is true of a feature with the label's two values, if it is headed like the label, as d1 is
// like d2. It must also stand out from the other features, as in a truth table they all have those values.
func (r *Reading) looksLikeSecondLabel(feature *Column) bool {
	const maxSpellings = 4 // of two values; a column with more is not worth a pass over its rows
	label := r.Labels[0]
	if len(r.Data.Classes) != 2 || len(feature.texts) > maxSpellings || feature.headingStem() != label.headingStem() {
		return false
	}
	hasMoreValues := func(c *Column) bool { return len(c.texts) > 2 }
	standsOut := feature.headingStem() != r.Features[0].headingStem() || slices.ContainsFunc(r.Features, hasMoreValues)
	return standsOut && slices.Equal(feature.Classes(), label.Classes())
}

// headingStem is the heading without any number at its end.
func (c *Column) headingStem() string { return strings.TrimRight(foldName(c.heading), "0123456789") }
