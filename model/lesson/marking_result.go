package lesson

import (
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Verdict is what a student's table comes to.
type Verdict string

// The verdicts.
const (
	Right      Verdict = "right"
	Wrong      Verdict = "wrong"      // a cell is wrong
	Incomplete Verdict = "incomplete" // no cell is wrong, but something is missing
)

// Result is the verdict on a student's table, with its first wrong cell or the first thing that it lacks.
type Result struct {
	Verdict  Verdict  `json:"verdict"`
	Correct  bool     `json:"correct"`  // the verdict is Right
	Rows     int      `json:"rows"`     // of steps that were worked, as far as they are right
	Finished bool     `json:"finished"` // they are right to the end of the run
	ByUpdate bool     `json:"by_update,omitempty"`
	Ignored  []string `json:"ignored_columns,omitempty"`
	*Mistake          // nil unless it is wrong
	Missing  *Gap     `json:"missing,omitempty"` // nil unless it is incomplete

	progress progress // if it is incomplete
}

// progress counts steps, or updates if the table has a row for each update.
type progress struct{ done, total int }

// Mistake is a wrong cell.
type Mistake struct {
	Step     int          `json:"step"`
	Column   string       `json:"column"`
	Expected explain.Tidy `json:"expected"`
	Found    explain.Tidy `json:"found"`
	Hint     string       `json:"hint"`
	Book     string       `json:"book,omitempty"` // under whose conventions no cell is wrong

	PastTheEnd bool `json:"past_the_end,omitempty"` // the run has no such step; Expected is its last
}

// Working says it in words.
func (r Result) Working() (w explain.Working) {
	switch r.Verdict {
	case Right:
		w.Headline = i18n.N(r.Rows, "The %d row is right", "All %d rows are right")
	case Wrong:
		w = r.Mistake.working()
	case Incomplete:
		w.Headline, w.Given = r.lacking()
	}
	if r.ByUpdate {
		w.Notes = append(w.Notes, i18n.T("The table has a row for each update."))
	}
	if r.Ignored != nil {
		headings := strings.Join(r.Ignored, ", ")
		w.Notes = append(w.Notes, i18n.T("Not checked, as their headings are unknown: %s.", headings))
	}
	if r.Ignored != nil && r.Verdict == Incomplete {
		remedy := i18n.T("Head the columns net, output, error, w0, w1, w2, or with the book's symbols.")
		w.Notes = append(w.Notes, remedy)
	}
	return w
}

func (m *Mistake) working() explain.Working {
	if m.PastTheEnd {
		return explain.Working{Headline: i18n.T("Step %d is past the end of the run", m.Step), Given: m.Hint}
	}
	return explain.Working{
		Headline: i18n.T("The first slip is in step %d, under %s", m.Step, m.Column),
		Lines: []explain.Line{
			{Label: i18n.T("Found"), Formula: explain.Exact(float64(m.Found))},
			{Label: i18n.T("Expected"), Formula: explain.Decimals(model.Given(8)).Number(float64(m.Expected))},
			{Label: i18n.T("Hint"), Formula: m.Hint},
		},
	}
}

// lacking says what is missing, and what to do about it.
func (r Result) lacking() (headline, advice string) {
	gap := r.Missing
	everyUpdate := i18n.T("No cell is wrong, but a whole answer gives the weights at every step that changes them.")
	switch {
	case r.Rows == 0 && r.Ignored != nil:
		return i18n.T("Incomplete: there is nothing to check under a known heading"), ""
	case r.Rows == 0:
		return i18n.T("Incomplete: no step has been filled in"), ""
	case gap.Kind == TooFewDecimals:
		return i18n.T("Incomplete: %s needs %d decimals to show its changes", gap.Column, gap.Decimals), ""
	case gap.Kind == NoWeights && gap.Column != "":
		return i18n.T("Incomplete: %s is missing at step %d", gap.Column, gap.Step), everyUpdate
	case gap.Kind == NoWeights:
		return i18n.T("Incomplete: the weights are missing at step %d", gap.Step), everyUpdate
	case r.ByUpdate:
		return i18n.T("Right so far: %d of %d updates", r.progress.done, r.progress.total), ""
	}
	headline = i18n.T("Right so far: %d of %d steps", r.progress.done, r.progress.total)
	return headline, i18n.T("Go on from step %d.", gap.Step)
}
