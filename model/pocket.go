package model

// pocketRows is the most rows for which the pocket looks after every update.
// Counting wrong rows that often is quadratic, so above it the pocket looks once an epoch.
const pocketRows = 1000

// Pocket is the best weights seen so far: those with the fewest wrong rows.
type Pocket struct {
	Weights Weights // never changed in place
	Wrong   int
	Step    int // when they were found
}

// PocketsEveryUpdate is false when there is no pocket, or it looks only once an epoch.
func (l *Learner) PocketsEveryUpdate() bool {
	return l.Settings.Pocket && l.Data.Rows() <= pocketRows
}

func (t *trainer) fillPocket(updated, epochOver bool) {
	due := epochOver
	if t.PocketsEveryUpdate() {
		due = updated
	}
	if !due {
		return
	}
	if wrong := t.Wrong(t.weights); wrong < t.pocket.Wrong {
		t.pocket = Pocket{Weights: t.tidy(t.weights), Wrong: wrong, Step: t.steps}
	}
}
