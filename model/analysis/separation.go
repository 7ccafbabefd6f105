package analysis

import (
	"cmp"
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

// Share is a row's part in a mixture of its class.
type Share struct {
	Row   int
	Share float64
}

// cloud is each row's inputs times its class's sign: weights separate the classes when they have all of it on one side.
type cloud struct {
	width  int
	points []float64
}

// oneOutput is a learner with one of its outputs singled out.
type oneOutput struct {
	*model.Learner
	output int
}

// side is +1 for a row on which the output should fire, and else −1.
func (l oneOutput) side(row int) float64 {
	return model.Bipolar.Value(l.Data.Fires(int(l.Data.Class[row]), l.output))
}

func newCloud(l oneOutput, f frame) cloud {
	c := cloud{l.Width, make([]float64, 0, l.Width*l.Data.Rows())}
	for row := range l.Data.Rows() {
		sign := l.side(row)
		for i, x := range l.Inputs(row) {
			c.points = append(c.points, sign*f.of(i, x))
		}
	}
	return c
}

func (c cloud) lowest(direction []float64) vertex {
	best, least := 0, math.Inf(1)
	for at := 0; at < len(c.points); at += c.width {
		height := 0.0
		for i, x := range c.points[at : at+c.width] {
			height += x * direction[i]
		}
		if height < least {
			best, least = at, height
		}
	}
	return vertex{at: c.points[best : best+c.width], rows: [2]int{best / c.width}}
}

func (c cloud) nearest(ctx context.Context) ([]float64, []vertex) {
	return nearest(ctx, c.points[:c.width], c.lowest)
}

// Separate decides for a learner's inputs, which must have one output and a row.
func Separate(ctx context.Context, learner *model.Learner) Separation {
	l := oneOutput{learner, 0}
	s := findProof(ctx, l)
	if s.Weights == nil {
		return s
	}
	point, _ := newCloud(l, frame{}).nearest(ctx)
	s.consider(l, slices.Clone(point))
	for row := range l.Data.Rows() {
		s.Radius = max(s.Radius, floats.Dot(l.Inputs(row), l.Inputs(row)))
	}
	s.Radius = math.Sqrt(s.Radius)
	return s
}

// Separability is the answer to whether some weights get every output right on every row.
type Separability int

// The answers.
const (
	Undecided Separability = iota
	Separable
	Inseparable
)

// QuickToDecide reports whether a proof takes no time to speak of beside a run. Its cost grows steeply with the inputs.
func QuickToDecide(l *model.Learner) bool { return l.Width <= 101 }

// Decide answers for a learner that has a row, unless that would be slow.
// If the answer is no, it also gives an output that is to blame.
func Decide(ctx context.Context, l *model.Learner) (answer Separability, output int) {
	if !QuickToDecide(l) {
		return Undecided, 0
	}
	answer = Separable
	for output := range l.Data.Outputs() {
		s := findProof(ctx, oneOutput{l, output})
		if s.Witness != nil {
			return Inseparable, output
		}
		if s.Weights == nil {
			answer = Undecided
		}
	}
	return answer, 0
}

// findProof finds either proof, without looking for the widest margin.
func findProof(ctx context.Context, l oneOutput) Separation {
	// The verdict is the same in any units, so it is reached where the numbers are best behaved.
	f := snugFrame(l.Learner)
	point, mixture := newCloud(l, f).nearest(ctx)
	var s Separation
	if !s.consider(l, f.weights(point)) {
		s.Witness = witness(l, f, mixture)
	}
	return s
}

// consider checks weights against every row, and keeps them if they separate by more than those it has.
func (s *Separation) consider(l oneOutput, w []float64) bool {
	floats.Scale(1/floats.Norm(w, 2), w)
	margin := math.Inf(1)
	for row := range l.Data.Rows() {
		net, sure := model.NetWithSureSign(w, l.Inputs(row))
		if margin = min(margin, l.side(row)*net); !sure || !(margin > s.Margin) {
			return false
		}
	}
	s.Weights, s.Margin = w, margin
	return true
}

// witness turns a mixture at the origin into one of each class, and checks that the two meet.
func witness(l oneOutput, f frame, mixture []vertex) (shares []Share) {
	totals := map[float64]float64{}
	for _, v := range mixture {
		if v.share > 1e-13 {
			shares, totals[l.side(v.rows[0])] = append(shares, Share{v.rows[0], v.share}), totals[l.side(v.rows[0])]+v.share
		}
	}
	gap := make([]float64, l.Width)
	for i := range shares {
		share := &shares[i]
		share.Share /= totals[l.side(share.Row)]
		for input, x := range l.Inputs(share.Row) {
			gap[input] += l.side(share.Row) * share.Share * f.of(input, x)
		}
	}
	// The two may miss by the rounding of this arithmetic and of the decimals typed, but by no more.
	rounding := 1e-13 * float64(l.Width)
	for i := range gap {
		rounding += 0x1p-52 * math.Abs(f.middle[i]) / f.half[i]
	}
	if floats.Norm(gap, math.Inf(1)) > rounding {
		return nil
	}
	slices.SortFunc(shares, func(a, b Share) int { return cmp.Compare(a.Row, b.Row) })
	return shares
}

// frame moves and scales each input but x₀. Its zero value leaves them as they are.
type frame struct{ middle, half []float64 }

// snugFrame puts every input between −1 and 1.
func snugFrame(l *model.Learner) frame {
	low, high := slices.Clone(l.Inputs(0)), slices.Clone(l.Inputs(0))
	for row := range l.Data.Rows() {
		for i, x := range l.Inputs(row) {
			if x < low[i] {
				low[i] = x
			} else if x > high[i] {
				high[i] = x
			}
		}
	}
	f := frame{make([]float64, l.Width), make([]float64, l.Width)}
	for i := range low {
		f.middle[i], f.half[i] = (low[i]+high[i])/2, cmp.Or((high[i]-low[i])/2, 1)
	}
	f.middle[0] = 0
	return f
}

func (f frame) of(i int, x float64) float64 {
	if f.half == nil {
		return x
	}
	return (x - f.middle[i]) / f.half[i]
}

// weights gives the same nets on the inputs as w does on the framed ones.
func (f frame) weights(w []float64) []float64 {
	raw := floats.DivTo(make([]float64, len(w)), w, f.half)
	raw[0] -= floats.Dot(raw, f.middle)
	return raw
}
