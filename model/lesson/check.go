package lesson

import (
	"context"
	"strings"

	"perceptron-lab/assets/words"
	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// Result is the first wrong cell of a student's table, if there is one.
type Result struct {
	Correct  bool     `json:"correct"`
	Rows     int      `json:"rows"`     // of steps that were worked, as far as they are right
	Finished bool     `json:"finished"` // they are right to the end of the run
	ByUpdate bool     `json:"by_update,omitempty"`
	Ignored  []string `json:"ignored_columns,omitempty"`
	*Mistake          // nil if it is correct
}

// Mistake is a wrong cell.
type Mistake struct {
	Step     int          `json:"step"`
	Column   string       `json:"column"`
	Expected explain.Tidy `json:"expected"`
	Found    explain.Tidy `json:"found"`
	Hint     string       `json:"hint"`
	Book     string       `json:"book,omitempty"` // under whose conventions the whole table is right
}

// Working says it in words.
func (r Result) Working() (w explain.Working) {
	w.Headline = words.N(r.Rows, "The %d row is right", "All %d rows are right")
	if !r.Correct {
		w.Headline = words.T("The first slip is in step %d, under %s", r.Step, r.Column)
		w.Lines = []explain.Line{
			{Label: words.T("Found"), Formula: explain.Exact(float64(r.Found))},
			{Label: words.T("Expected"), Formula: explain.Decimals(model.Given(8)).Number(float64(r.Expected))},
			{Label: words.T("Hint"), Formula: r.Hint},
		}
	}
	if r.ByUpdate {
		w.Notes = append(w.Notes, words.T("The table has a row for each update."))
	}
	if r.Correct && !r.Finished {
		w.Notes = append(w.Notes, words.T("The table stops before the run ends."))
	}
	if r.Ignored != nil {
		w.Notes = append(w.Notes, words.T("Not checked, as their headings are unknown: %s.", strings.Join(r.Ignored, ", ")))
	}
	return w
}

// Check compares a student's table with a trial's run.
func Check(ctx context.Context, doc *lab.Document, trial int, table *dataset.Table) (Result, error) {
	result, err := checkOne(ctx, doc.Only(trial), table)
	if err != nil || result.Correct {
		return result, err
	}
	own := doc.Trials[trial].Settings
	for _, book := range lab.Books() {
		// The exercise's own rate and start go with any book; failing that, the student may have taken the book's.
		given := lab.Values{"book": book.Name, "rate": lab.FieldNamed("rate").Get(own), "weights": lab.FieldNamed("weights").Get(own)}
		for _, values := range []lab.Values{given, {"book": book.Name}} {
			other, err := doc.Only(trial).Set(0, values)
			if err != nil {
				continue
			}
			if under, err := checkOne(ctx, other, table); err == nil && under.Correct && len(under.Ignored) <= len(result.Ignored) {
				result.Book = book.Name
				result.Hint += " " + words.T("The whole table is right under other conventions: %s (%s).", words.Of(book.Title), book.Name)
				return result, nil
			}
		}
	}
	return result, ctx.Err()
}
