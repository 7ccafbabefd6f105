package dataset

import (
	"math"
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// remark notes what may have been meant, but is often a mistake.
func (r *Reading) remark(t *Table) {
	if len(r.Features) > len(t.Lines) && t.looksTransposed() {
		r.note(i18n.T("It has more columns than rows. If each column is a point, transpose it (--transpose)."))
		return
	}
	first, last := r.Features[0], r.Features[len(r.Features)-1]
	if len(r.Features) > 2 && first.countsUp() {
		r.note(i18n.T("Column %s goes up by one in each row. If it only counts them, leave it out (--features).", first.Name))
	}
	for _, c := range slices.Compact([]*Column{first, last}) {
		if c.looksLikeBias(r.Data) {
			r.note(i18n.T("Column %s is constant, like a bias input, and the program adds a bias of its own. To train with no other bias, set the bias rate and the start weights to zero (--bias-rate 0 --weights zero).", c.Name))
		}
	}
	if len(r.Labels) == 1 && len(r.Features) > 1 && r.looksLikeLabel(last) {
		r.note(i18n.T("Column %s looks like a label too, but is used as a feature. For two outputs, make both labels (--label %s).", last.Name, last.Name+","+r.Labels[0].Name))
	}
}

// looksTransposed is true of a wide table whose first or last row could hold the classes of its columns.
func (t *Table) looksTransposed() bool {
	rows := len(t.Lines)
	if t.transposed || rows > headRows || len(t.Columns) <= rows || slices.ContainsFunc(t.Columns[1:], (*Column).isHeadedAsLabel) {
		return false
	}
	fewValues := func(cells []string) bool {
		different := len(slices.Compact(slices.Sorted(slices.Values(cells[1:]))))
		return different >= 2 && different <= max(2, len(cells)/3)
	}
	return rows > 1 && (fewValues(t.Head[0]) || fewValues(t.Head[rows-1]))
}

func (c *Column) looksLikeBias(data *model.Data) bool {
	return data.Rows() > 2 && len(data.Features) > 1 && len(c.spellings) == 1 && math.Abs(c.Numbers[0]) == 1 && !AreLetters(data)
}

// looksLikeLabel is true of a feature with the label's two values, if it is headed like the label, as d1 is like d2.
// With no headings it must stand out from the other features, as in a truth table all have those values.
func (r *Reading) looksLikeLabel(c *Column) bool {
	label := r.Labels[0]
	sameValues := func(c *Column) bool { return len(c.spellings) <= 4 && slices.Equal(c.Classes(), label.Classes()) }
	stem := func(c *Column) string { return strings.TrimRight(fold(c.heading), "0123456789") }
	standsOut := stem(c) != stem(r.Features[0]) || slices.ContainsFunc(r.Features, func(other *Column) bool { return len(other.spellings) > 2 })
	return len(r.Data.Classes) == 2 && sameValues(c) && stem(c) == stem(label) && standsOut
}
