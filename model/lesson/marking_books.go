package lesson

import (
	"context"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
)

// otherBookThatFits looks for a book under whose conventions a wrong table has no wrong cell. It may give nil.
func otherBookThatFits(ctx context.Context, cursor lab.Cursor, table *dataset.Table, wrong Result) *lab.Book {
	own := cursor.Trials[0].Settings
	for _, book := range lab.Books() {
		if book.Name == own.Book && !own.Custom() && cursor.Trials[0].WarmStart != nil {
			continue // only the start would differ, and that is no convention
		}
		// The exercise's own rate and start go with any book; failing that, the student may have taken the book's.
		withOwnStart := lab.Values{
			lab.BookSetting:    book.Name,
			lab.RateSetting:    own.Text(lab.RateSetting),
			lab.WeightsSetting: own.Text(lab.WeightsSetting),
		}
		withBooksStart := lab.Values{lab.BookSetting: book.Name}
		for _, values := range []lab.Values{withOwnStart, withBooksStart} {
			if fitsUnder(ctx, cursor, values, table, wrong) {
				return book
			}
		}
	}
	return nil
}

// fitsUnder reports whether a wrong table has no wrong cell once some settings are changed.
func fitsUnder(ctx context.Context, cursor lab.Cursor, values lab.Values, table *dataset.Table, wrong Result) bool {
	doc, err := cursor.Set(0, values)
	if err != nil {
		return false
	}
	c, err := newChecker(lab.Cursor{Document: doc, Extensions: cursor.Extensions}, table)
	if err != nil || len(c.ignored) > len(wrong.Ignored) {
		return false
	}
	result := c.markInBestLayout(ctx)
	if wrong.PastTheEnd {
		return result.Verdict == Right // any book with a longer run has room for that step, which proves nothing
	}
	return result.Verdict == Right || (result.Verdict == Incomplete && result.Rows > 0)
}
