package lesson

import (
	"context"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// firstMistake finds the first wrong cell, if there is one, and counts the worked rows before it.
func (c checker) firstMistake(ctx context.Context, steps []int) (rightRows int, mistake *Mistake) {
	hand := byHandFrom(c.run.Seek(0))
	for row, number := range steps {
		if err := c.run.ExploreUntil(ctx, number); err != nil {
			return rightRows, nil
		}
		if !c.run.Has(number) {
			if c.worked(row) && !c.givesFinalWeights(row, number) {
				return rightRows, c.pastTheEnd(number)
			}
			continue // a worksheet has rows to spare
		}
		previous := c.workLeftOutSteps(hand, number-1)
		exact := c.run.Seek(number)
		hand = previous
		if number > 0 {
			hand = c.workByHand(c.run.Learner, previous, exact, row)
		}
		if wrong := c.firstWrong(row, exact, hand.restExact, hand.restRounded); wrong != nil {
			return rightRows, c.wrongCell(wrong, row, exact, previous.restExact)
		}
		if number > 0 && c.worked(row) {
			rightRows++
		}
	}
	// Look one step further, so that it is known whether the run ends where the table does.
	lastStep := min(steps[len(steps)-1], c.run.Length())
	c.run.Has(lastStep + 1)
	return rightRows, nil
}

// workLeftOutSteps goes on by hand through the steps that the table leaves out, up to the given one.
func (c checker) workLeftOutSteps(hand byHand, last int) byHand {
	const mostUnwritten = 10_000 // nobody carries rounded values through more steps without writing them down
	done := hand.restExact.Number
	if last-done > mostUnwritten {
		return byHandFrom(c.run.Seek(last))
	}
	for number := done + 1; number <= last; number++ {
		hand = c.workByHand(c.run.Learner, hand, c.run.Seek(number), noRow)
	}
	return hand
}

// givesFinalWeights reports whether a row after the last step only gives the final weights, as old ones.
func (c checker) givesFinalWeights(row, step int) bool {
	afterTheEnd := model.Step{Before: c.run.Verdict().Weights}
	hasOtherCell := c.anyColumn(func(column *studentColumn) bool {
		return column.has(row) && (column.isWorkedOut() || (column.isOld && !column.fits(row, afterTheEnd)))
	})
	return step == c.run.Length()+1 && !hasOtherCell
}

func (c checker) wrongCell(wrong *studentColumn, row int, exact, previous model.Step) *Mistake {
	expected, _ := wrong.Value(&explain.Entry{Step: exact})
	step := markedStep{learner: c.run.Learner, notation: c.notation, exact: exact, previous: previous}
	return &Mistake{
		Step:     exact.Number,
		Column:   wrong.heading,
		Expected: explain.Tidy(wrong.sign * expected),
		Found:    explain.Tidy(wrong.values[row]),
		Hint:     step.hint(c.studentTable, row, wrong),
	}
}

func (c checker) pastTheEnd(step int) *Mistake {
	verdict := c.run.Verdict()
	ending := c.notation.Ending(c.run.Learner, verdict, "")
	return &Mistake{
		Step:       step,
		Column:     "step",
		Expected:   explain.Tidy(verdict.Steps),
		Found:      explain.Tidy(step),
		Hint:       i18n.T("The run ends at step %d. %s.", verdict.Steps, ending.Headline),
		PastTheEnd: true,
	}
}
