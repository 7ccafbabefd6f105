package lesson

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
)

var (
	plainHeadings = strings.NewReplacer(" ", "", "_", "", "delta", "δ", "theta", "θ", "threshold", "θ", "bias", "b", "target", "d", "point", "row", "yhat", "ŷ", "weight", "w",
		"阈值", "θ", "偏置", "b", "目标", "d", "点", "row", "轮", "epoch", "步", "step", "净输入", "net", "输出", "output", "误差", "error", "表决", "vote")
	newer = regexp.MustCompile(`(?i)\(?(new|final|after|新的?)\)?|\([tkn] ?\+ ?1\)| \(\d+\)$`) // the reader numbers a heading that comes twice
	timed = regexp.MustCompile(`\([tkn]\)`)                                                  // as in w(t), which is the old weight only beside w(t+1)
	older = regexp.MustCompile(`(?i)\(?((\b|_)old\b|initial|before|旧的?)\)?`)
)

// heading is what w₁, W1 and w_1 have in common.
func heading(name string) string {
	return plainHeadings.Replace(strings.ToLower(norm.NFKC.String(name)))
}

// ageless is a column's name without "old" or "new", and whether it is of the
// weights before the step: it says so, or another column has the new ones.
func ageless(table *dataset.Table, c *dataset.Column) (name string, before bool) {
	if older.MatchString(c.Name) {
		return older.ReplaceAllString(c.Name, ""), true
	}
	name = timed.ReplaceAllString(c.Name, "")
	for _, other := range table.Columns {
		before = before || (newer.MatchString(other.Name) && heading(newer.ReplaceAllString(other.Name, "")) == heading(name))
	}
	return newer.ReplaceAllString(name, ""), before
}

// match finds our column for a heading: by the book's symbols, by its name in CSV, or by the program's own symbols.
func match(name string, before bool, l *model.Learner, n explain.Notation, taken func(explain.Column) bool) (explain.Column, float64, bool) {
	own := explain.DefaultNotation()
	for _, bias := range []explain.BiasStyle{n.Bias, explain.AsWeight, explain.AsBias, explain.AsThreshold} {
		n.Bias, own.Bias = bias, bias
		for _, c := range append(n.Columns(l, explain.Steps), own.Columns(l, explain.Steps)...) {
			byKey := c.Key != "" && heading(c.Key) == heading(name)
			threshold := !byKey && bias == explain.AsThreshold && c.Index == 0 && (c.Role == explain.Weight || c.Role == explain.Change)
			if before && c.Role == explain.Weight {
				c = oldWeight(c)
			}
			if (byKey || heading(c.Head) == heading(name)) && !taken(c) {
				return c, model.Bipolar.Value(!threshold), true
			}
		}
	}
	return explain.Column{}, 0, false
}

// oldWeight is a weight as the step finds it, which is one of the step's inputs.
func oldWeight(c explain.Column) explain.Column {
	c.Key, c.Role = "old "+c.Key, explain.Input
	c.Value = func(e *explain.Entry) (float64, bool) { return e.Before[c.Unit][c.Index], true }
	return c
}
