package lesson

import (
	"context"
	"math"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// Check compares a student's table with a trial's run, which goes on as often as the place says.
func Check(ctx context.Context, place lab.Cursor, trial int, table *dataset.Table) (Result, error) {
	place.Document = place.Only(trial)
	m, err := newMarker(place, table)
	if err != nil {
		return Result{}, err
	}
	result := m.check(ctx)
	switch result.Verdict {
	case Wrong:
		nameOtherBook(ctx, place, table, &result)
	case Incomplete:
		if err := m.run.ExploreUntil(ctx, math.MaxInt); err != nil {
			return Result{}, err
		}
		result.done, result.total = result.Missing.Step-1, m.run.Length()
		if result.ByUpdate {
			result.done, result.total = result.Rows, m.run.Updates()
		}
	}
	return result, ctx.Err()
}

// nameOtherBook looks for conventions under which a wrong table has no wrong cell.
func nameOtherBook(ctx context.Context, place lab.Cursor, table *dataset.Table, result *Result) {
	own := place.Trials[0].Settings
	for _, book := range lab.Books() {
		if book.Name == own.Book && !own.Custom() && place.Trials[0].WarmStart != nil {
			continue // only the start would differ, and that is no convention
		}
		// The exercise's own rate and start go with any book; failing that, the student may have taken the book's.
		given := lab.Values{"book": book.Name, "rate": lab.FieldNamed("rate").Get(own), "weights": lab.FieldNamed("weights").Get(own)}
		for _, values := range []lab.Values{given, {"book": book.Name}} {
			other, err := place.Set(0, values)
			if err != nil {
				continue
			}
			m, err := newMarker(lab.Cursor{Document: other, Extensions: place.Extensions}, table)
			if err != nil || len(m.ignored) > len(result.Ignored) {
				continue
			}
			// Any book with a longer run has room for a step past the end, so there the whole table must fit.
			under := m.check(ctx)
			if under.Verdict == Right || (under.Verdict == Incomplete && under.Rows > 0 && !result.PastTheEnd) {
				result.Book = book.Name
				result.Hint += " " + i18n.T("No cell is wrong under other conventions: %s (%s).", i18n.Lookup(book.Title), book.Name)
				return
			}
		}
	}
}
