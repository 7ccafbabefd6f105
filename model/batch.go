package model

// In batch, the changes of an epoch are added up, and only its last step alters the weights.

// applyBatch adds the epoch's change to the weights, and reports whether there was any.
func (l *Learner) applyBatch(now *state, rows int) (changed bool) {
	for unit, w := range now.weights {
		for i := range w {
			change := l.batchChange(now.pending[unit][i], i, rows)
			w[i] += change
			changed = changed || change != 0
		}
	}
	return changed
}

// batchChange turns the sum of weight i's changes over so many rows into what is applied.
func (l *Learner) batchChange(sum float64, i, rows int) float64 {
	sum = denoise(sum, l.maxWeightStep[i])
	if l.Settings.Mode == BatchMean {
		return sum / float64(rows)
	}
	return sum
}

// batchChanges is batchChange for every weight.
func (l *Learner) batchChanges(sums Weights, rows int) Weights {
	changes := sums.Clone()
	for _, unit := range changes {
		for i, sum := range unit {
			unit[i] = l.batchChange(sum, i, rows)
		}
	}
	return changes
}
