package analysis

import (
	"context"
	"slices"

	"perceptron-lab/model"
)

// Facts is all that is known of a learner's inputs without running it.
type Facts struct {
	*Separation                    // nil unless there is one output, with points on both sides
	Optimum          model.Weights // least squares, for the weights that learn; nil if there are no points
	RateLimit        float64       // ADALINE is stable under this rate
	RateLimitInOrder float64       // the exact online limit for the learner's fixed order, or 0 if it is not known

	Hulls [2][]Point // of two classes whose boundary is a line in the plane
	Band  *Band      // between them, if they do not meet
}

// Analyze finds the facts, unless it is cancelled.
func Analyze(ctx context.Context, l *model.Learner) (*Facts, error) {
	f := new(Facts)
	if l.Data.Rows() == 0 {
		return f, nil
	}
	if l.Data.Outputs() == 1 && !slices.Contains(l.Data.Counts(), 0) {
		f.addSeparation(ctx, l)
	}
	if ctx.Err() == nil {
		f.Optimum = optimum(l)
		f.RateLimit = RateLimit(ctx, l)
	}
	if ctx.Err() == nil && l.Settings.Rule.Feedback == model.FromNet {
		f.RateLimitInOrder = rateLimitInTurn(l, f.RateLimit)
	}
	return f, ctx.Err()
}

func (f *Facts) addSeparation(ctx context.Context, l *model.Learner) {
	f.Separation = new(Separate(ctx, l))
	if !l.Planar() {
		return
	}
	f.Hulls = [2][]Point{Hull(l.Data, 0), Hull(l.Data, 1)}
	if f.Separation.Weights != nil {
		f.Band = new(widestBand(ctx, f.Hulls))
	}
}

// Inseparable reports whether it is proved that no weights of one unit get every point right.
func (f *Facts) Inseparable() bool { return f != nil && f.Separation != nil && f.Witness != nil }
