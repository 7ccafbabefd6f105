package model

import "math"

// Activations is what each unit makes of any point, given in the data's own units.
func (l *Learner) Activations(w Weights, point []float64) []Activation {
	return l.answersTo(w, l.appendInputs(nil, point))
}

func (l *Learner) answersTo(w Weights, x []float64) []Activation {
	reach := 0.0
	for i := range x {
		reach += l.gains[i] * x[i] * x[i]
	}
	if l.Settings.Normalized {
		norm, _ := dot(x, x)
		reach /= norm
	}
	answers := make([]Activation, l.Units)
	for unit := range answers {
		answers[unit] = l.Settings.answer(w[unit], x, l.wear(w)*reach)
	}
	return answers
}

// WrongRows appends to rows those to which the weights give a wrong class.
func (l *Learner) WrongRows(rows []int32, w Weights) []int32 {
	l.eachWrong(w, func(row int) { rows = append(rows, int32(row)) })
	return rows
}

// Wrong counts the rows to which the weights give a wrong class.
func (l *Learner) Wrong(w Weights) int {
	count := 0
	l.eachWrong(w, func(int) { count++ })
	return count
}

// OutputsRight reports whether no output is wrong for any row. With an output
// per class that asks more than Wrong does, as the largest net may still be negative.
func (l *Learner) OutputsRight(w Weights) bool {
	right := true
	l.eachWrongOutput(w, func(int) { right = false })
	return right
}

// rowAnswers appends to answers what each unit makes of a row.
func (l *Learner) rowAnswers(answers []Activation, w Weights, row int, wear float64) []Activation {
	for _, weights := range w {
		answers = append(answers, l.Settings.answer(weights, l.Inputs(row), wear*l.netStepScale[row]))
	}
	return answers
}

func (l *Learner) eachWrong(w Weights, found func(row int)) {
	if l.Data.OnePerClass() {
		l.eachWrongClass(w, found)
	} else {
		l.eachWrongOutput(w, found)
	}
}

// eachWrongClass is for networks whose units decide together.
func (l *Learner) eachWrongClass(w Weights, found func(row int)) {
	answers, wear := make([]Activation, l.Units), l.wear(w)
	for row, class := range l.Data.Class {
		if l.ClassOf(l.rowAnswers(answers[:0], w, row, wear)) != int(class) {
			found(row)
		}
	}
}

func (l *Learner) eachWrongOutput(w Weights, found func(row int)) {
	if l.Settings.Rule == Madaline { // its one output is the vote
		l.eachWrongClass(w, found)
		return
	}
	cut, deadZone, wear := l.cut, l.Settings.DeadZone, l.wear(w)
	for row, class := range l.Data.Class {
		x := l.Inputs(row)
		for unit, goals := range l.goals {
			net, size := dot(w[unit], x)
			blur, goal := blur(size, wear*l.netStepScale[row]), goals[class]
			margin := goal.side * (net - cut)
			if margin > deadZone+blur {
				continue
			}
			if margin < -deadZone-blur || l.output(net, blur) != goal.d {
				found(row)
				break
			}
		}
	}
}

func (l *Learner) output(net, blur float64) float64 {
	y, _ := l.Settings.threshold(net, blur)
	return y
}

// Uncorrelated reports whether no input tells anything about the targets by
// itself, as in XOR. The least-squares weights of the inputs are then all zero.
func (l *Learner) Uncorrelated() bool {
	for unit := range l.Units {
		mean := 0.0
		for row := range l.Data.Rows() {
			mean += l.Target(unit, row)
		}
		mean /= float64(l.Data.Rows())
		for i := 1; i < l.Width; i++ {
			var sum, size float64
			for row := range l.Data.Rows() {
				term := (l.Target(unit, row) - mean) * l.Inputs(row)[i]
				sum, size = sum+term, size+math.Abs(term)
			}
			if denoise(sum, size) != 0 {
				return false
			}
		}
	}
	return true
}
