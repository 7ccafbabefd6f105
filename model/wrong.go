package model

// WrongRows appends to rows those to which the weights give a wrong class.
func (l *Learner) WrongRows(rows []int32, w Weights) []int32 {
	l.eachWrongClass(w, func(row int) { rows = append(rows, int32(row)) })
	return rows
}

// Wrong counts the rows to which the weights give a wrong class.
func (l *Learner) Wrong(w Weights) int {
	count := 0
	l.eachWrongClass(w, func(int) { count++ })
	return count
}

// OutputsRight reports whether no output is wrong for any row. With an output
// per class that asks more than Wrong does, as the largest net may still be negative.
func (l *Learner) OutputsRight(w Weights) bool {
	right := true
	l.eachWrongOutput(w, func(int) { right = false })
	return right
}

func (l *Learner) eachWrongClass(w Weights, found func(row int)) {
	if l.Readout() != ByLargest {
		l.eachWrongOutput(w, found) // the class is right just when every output is
		return
	}
	l.eachRow(w, func(row int, activations []Activation) {
		if l.ClassOf(activations) != int(l.Data.Class[row]) {
			found(row)
		}
	})
}

func (l *Learner) eachWrongOutput(w Weights, found func(row int)) {
	if l.Settings.Rule.FastPath {
		l.fastWrongOutputs(w, found)
		return
	}
	l.eachRow(w, func(row int, activations []Activation) {
		if l.wrongOutputs(activations, row) > 0 {
			found(row)
		}
	})
}

// wrongOutputs counts the outputs that are wrong for a row. A vote is one output.
func (l *Learner) wrongOutputs(activations []Activation, row int) (count int) {
	if l.Readout() == ByVote {
		if l.ClassOf(activations) != int(l.Data.Class[row]) {
			return 1
		}
		return 0
	}
	for unit := range activations {
		if activations[unit].Decision != l.Target(unit, row) {
			count++
		}
	}
	return count
}

// eachRow shows every row to the network without learning. The activations are valid only during the visit.
func (l *Learner) eachRow(w Weights, visit func(row int, activations []Activation)) {
	activations := make([]Activation, l.Units)
	hasUpdated := l.hasUpdated(w)
	for row := range l.Data.Rows() {
		l.network.forward(l, w, l.Inputs(row), l.roundingScaleIf(hasUpdated, row), activations)
		visit(row, activations)
	}
}
