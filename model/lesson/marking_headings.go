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

// synonyms has pairs: a word that a student may use, and the program's own.
var synonyms = strings.NewReplacer(
	" ", "",
	"_", "",
	"delta", "δ", // which is Δ in lower case
	"theta", "θ",
	"threshold", "θ",
	"bias", "b",
	"target", "d",
	"point", "row",
	"yhat", "ŷ",
	"weight", "w",
	"阈值", "θ",
	"偏置", "b",
	"目标", "d",
	"点", "row",
	"轮", "epoch",
	"步", "step",
	"净输入", "net",
	"输出", "output",
	"误差", "error",
	"表决", "vote",
)

// The ways in which a heading says whether its weight is the one before the step or after it.
var (
	oldMark = regexp.MustCompile(`(?i)\(?((\b|_)old\b|initial|before|旧的?)\)?`)
	newMark = regexp.MustCompile(`(?i)\(?(new|final|after|新的?)\)?` +
		`|\([tkn] ?\+ ?1\)` + // w(t+1)
		`| \(\d+\)$`) // w (2), as the reader of tables calls a heading that comes twice
	timeMark = regexp.MustCompile(`\([tkn]\)`) // w(t), which is the old weight only beside w(t+1)
)

// normalizeHeading is what w₁, W1 and w_1 have in common.
func normalizeHeading(heading string) string {
	return synonyms.Replace(strings.ToLower(norm.NFKC.String(heading)))
}

// headingMatcher finds the meaning of a heading: by the book's symbols,
// by the program's names in CSV, or by the program's own symbols.
type headingMatcher struct {
	meanings  map[string][]meaning // by normalised heading, the likeliest first
	markedNew map[string]bool      // the normalised headings that the table has with a newMark
	taken     map[meaningID]bool
}

func newHeadingMatcher(table *dataset.Table, l *model.Learner, book explain.Notation) headingMatcher {
	m := headingMatcher{meanings: map[string][]meaning{}, markedNew: map[string]bool{}, taken: map[meaningID]bool{}}
	for _, c := range columnsInStyle(l, book, book.Bias) {
		m.add(c, book.Bias)
	}
	for _, style := range []explain.BiasStyle{explain.AsWeight, explain.AsBias, explain.AsThreshold} {
		for _, c := range columnsInStyle(l, book, style) {
			if isBias(c) { // only the bias has another name in another style
				m.add(c, style)
			}
		}
	}
	for _, c := range table.Columns {
		if newMark.MatchString(c.Name) {
			m.markedNew[normalizeHeading(newMark.ReplaceAllString(c.Name, ""))] = true
		}
	}
	return m
}

// columnsInStyle is every column under the book's symbols, and then again under the program's own.
func columnsInStyle(l *model.Learner, book explain.Notation, style explain.BiasStyle) []explain.Column {
	own := explain.DefaultNotation()
	own.Bias = style
	book.Bias = style
	return append(book.Columns(l, explain.Steps), own.Columns(l, explain.Steps)...)
}

func (m headingMatcher) add(c explain.Column, style explain.BiasStyle) {
	if c.Key != "" {
		m.addHeading(c.Key, meaningInStyle(c, explain.AsWeight)) // CSV always holds w₀
	}
	m.addHeading(c.Head, meaningInStyle(c, style))
}

func (m headingMatcher) addHeading(heading string, meant meaning) {
	heading = normalizeHeading(heading)
	known := slices.ContainsFunc(m.meanings[heading], func(other meaning) bool { return other.id() == meant.id() })
	if !known {
		m.meanings[heading] = append(m.meanings[heading], meant)
	}
}

// take gives the first meaning of a heading that no other column has taken.
func (m headingMatcher) take(heading string) (meant meaning, known bool) {
	plain, isOld := m.withoutMarks(heading)
	for _, meant := range m.meanings[plain] {
		if isOld && meant.Role == explain.Weight {
			meant = meant.asOld()
		}
		if !m.taken[meant.id()] {
			m.taken[meant.id()] = true
			return meant, true
		}
	}
	return meaning{}, false
}

// withoutMarks is a normalised heading without "old" or "new". Its column has
// the weight before the step if it says so, or if another column has the new one.
func (m headingMatcher) withoutMarks(heading string) (plain string, isOld bool) {
	if oldMark.MatchString(heading) {
		return normalizeHeading(oldMark.ReplaceAllString(heading, "")), true
	}
	heading = timeMark.ReplaceAllString(heading, "")
	return normalizeHeading(newMark.ReplaceAllString(heading, "")), m.markedNew[normalizeHeading(heading)]
}
