package views

import (
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
)

// WorkingBlock sets out a piece of working.
func WorkingBlock(w explain.Working) plotting.TextBlock { return plotting.WorkingBlock(w) }
