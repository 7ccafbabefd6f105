package analysis

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model"
)

// Separation says whether some weights get every point right, with a proof that has been checked.
// With neither Weights nor Witness, the classes come too close for float64 to tell.
type Separation struct {
	Weights []float64 // of length 1, bias first; they get every row right
	Margin  float64   // γ: the least of those rows' |net|
	Radius  float64   // R: the longest input, x₀ included
	Witness []Share   // each class's shares add up to 1, and the two mix to the same point
}

// Separate decides for a learner's inputs, which must have one output and a row.
func Separate(ctx context.Context, learner *model.Learner) Separation {
	l := oneOutput{Learner: learner}
	s := findProof(ctx, l)
	if s.Weights == nil {
		return s
	}
	// The margin depends on the units, so the widest is looked for in the inputs' own.
	widest, _ := newSignedInputs(l, scaling{}).nearestToOrigin(ctx)
	s.keepIfWider(l, slices.Clone(widest))
	s.Radius = longestInput(learner)
	return s
}

func longestInput(l *model.Learner) float64 {
	squared := 0.0
	for row := range l.Data.Rows() {
		squared = max(squared, floats.Dot(l.Inputs(row), l.Inputs(row)))
	}
	return math.Sqrt(squared)
}

// Separability is the answer to whether some weights get every output right on every row.
type Separability int

// The answers.
const (
	Undecided Separability = iota
	Separable
	Inseparable
)

// QuickToDecide reports whether a proof takes little time beside a run. Its cost grows steeply with the inputs.
func QuickToDecide(l *model.Learner) bool {
	const mostInputs = 100 // beside x₀
	return l.Width <= 1+mostInputs
}

// Decide answers for a learner that has a row, unless that would be slow.
// If the answer is no, it also gives an output that is to blame.
func Decide(ctx context.Context, l *model.Learner) (answer Separability, output int) {
	if !QuickToDecide(l) {
		return Undecided, 0
	}
	answer = Separable
	for output := range l.Data.Outputs() {
		s := findProof(ctx, oneOutput{Learner: l, output: output})
		if s.Witness != nil {
			return Inseparable, output
		}
		if s.Weights == nil {
			answer = Undecided
		}
	}
	return answer, 0
}

// findProof finds separating weights or a witness, without looking for the widest margin.
func findProof(ctx context.Context, l oneOutput) Separation {
	// The answer is the same in any units, so it is found in those with the least rounding.
	scale := minMaxScaling(l.Learner)
	direction, mixture := newSignedInputs(l, scale).nearestToOrigin(ctx)
	var s Separation
	s.keepIfWider(l, scale.unscaledWeights(direction))
	if s.Weights == nil {
		s.Witness = witness(l, scale, mixture)
	}
	return s
}

// keepIfWider scales w to length 1, and keeps it if it gets every row right by a wider margin than the best so far.
func (s *Separation) keepIfWider(l oneOutput, w []float64) {
	floats.Scale(1/floats.Norm(w, 2), w)
	margin := math.Inf(1)
	for row := range l.Data.Rows() {
		net, sure := model.NetWithSureSign(w, l.Inputs(row))
		margin = min(margin, l.sign(row)*net)
		wider := margin > s.Margin // false for NaN too, which a w of length 0 gives
		if !sure || !wider {
			return
		}
	}
	s.Weights = w
	s.Margin = margin
}
