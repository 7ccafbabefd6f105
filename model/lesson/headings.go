package lesson

import (
	"regexp"
	"slices"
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

// newHeadings are the headings that a table marks as new, without that mark.
func newHeadings(table *dataset.Table) map[string]bool {
	marked := map[string]bool{}
	for _, c := range table.Columns {
		if newer.MatchString(c.Name) {
			marked[heading(newer.ReplaceAllString(c.Name, ""))] = true
		}
	}
	return marked
}

// ageless is a column's heading without "old" or "new", and whether it is of the
// weights before the step: it says so, or another column has the new ones.
func ageless(name string, markedNew map[string]bool) (plain string, before bool) {
	if older.MatchString(name) {
		return heading(older.ReplaceAllString(name, "")), true
	}
	name = timed.ReplaceAllString(name, "")
	return heading(newer.ReplaceAllString(name, "")), markedNew[heading(name)]
}

// meaning is one of our columns that a heading may stand for.
type meaning struct {
	explain.Column
	sign float64 // −1 for a threshold, which is −w₀
}

// columnID tells our columns apart.
type columnID struct {
	key         string
	unit, index int
}

func idOf(c explain.Column) columnID { return columnID{c.Key, c.Unit, c.Index} }

// matcher finds our column for a heading: by the book's symbols, by its name in CSV, or by the program's own symbols.
type matcher struct {
	meanings map[string][]meaning // by heading, the likeliest first
	taken    map[columnID]bool
}

func newMatcher(l *model.Learner, n explain.Notation) matcher {
	m := matcher{map[string][]meaning{}, map[columnID]bool{}}
	own := explain.DefaultNotation()
	for i, bias := range []explain.BiasStyle{n.Bias, explain.AsWeight, explain.AsBias, explain.AsThreshold} {
		n.Bias, own.Bias = bias, bias
		for _, c := range append(n.Columns(l, explain.Steps), own.Columns(l, explain.Steps)...) {
			isBias := c.Index == 0 && (c.Role == explain.Weight || c.Role == explain.Change)
			if i > 0 && !isBias {
				continue // only the bias has another name in another style
			}
			if c.Key != "" {
				m.add(c.Key, meaning{c, 1})
			}
			m.add(c.Head, meaning{c, model.Bipolar.Value(!isBias || bias != explain.AsThreshold)})
		}
	}
	return m
}

func (m matcher) add(name string, meant meaning) {
	name = heading(name)
	known := slices.ContainsFunc(m.meanings[name], func(old meaning) bool { return idOf(old.Column) == idOf(meant.Column) })
	if !known {
		m.meanings[name] = append(m.meanings[name], meant)
	}
}

// take gives the first meaning of a heading that no other column has taken.
func (m matcher) take(heading string, before bool) (meaning, bool) {
	for _, meant := range m.meanings[heading] {
		if before && meant.Role == explain.Weight {
			meant.Column = oldWeight(meant.Column)
		}
		if id := idOf(meant.Column); !m.taken[id] {
			m.taken[id] = true
			return meant, true
		}
	}
	return meaning{}, false
}

// oldWeight is a weight as the step finds it, which is one of the step's inputs.
func oldWeight(c explain.Column) explain.Column {
	c.Key, c.Role = "old "+c.Key, explain.Input
	c.Value = func(e *explain.Entry) (float64, bool) { return e.Before[c.Unit][c.Index], true }
	return c
}
