package model

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"
)

// fraction is the decimal that a person typed, exactly.
func fraction(v float64) *big.Rat {
	r, _ := new(big.Rat).SetString(strconv.FormatFloat(v, 'f', -1, 64))
	return r
}

func times(factors ...*big.Rat) *big.Rat {
	product := big.NewRat(1, 1)
	for _, f := range factors {
		product.Mul(product, f)
	}
	return product
}

func minus(a, b *big.Rat) *big.Rat { return new(big.Rat).Sub(a, b) }

func exactDot(a, b []*big.Rat) *big.Rat {
	sum := new(big.Rat)
	for i := range a {
		sum.Add(sum, times(a[i], b[i]))
	}
	return sum
}

// pencil is a student who works in exact fractions. It shares no code with the trainer.
type pencil struct {
	Settings
	w, sum []*big.Rat
}

func (p *pencil) level(positive bool) float64 {
	if positive {
		return 1
	}
	return map[Targets]float64{Bipolar: -1, Binary: 0}[p.Targets]
}

func (p *pencil) output(net *big.Rat) float64 {
	if p.Rule == Adaline && p.Targets == Binary {
		net = minus(net, big.NewRat(1, 2))
	}
	if new(big.Rat).Abs(net).Cmp(fraction(p.DeadZone)) > 0 {
		return p.level(net.Sign() > 0)
	}
	return map[AtZero]float64{Positive: 1, Negative: p.level(false), Zero: 0}[p.AtZero]
}

func (p *pencil) error(d, y float64, net *big.Rat) *big.Rat {
	switch {
	case p.Rule == Adaline:
		return minus(fraction(d), net)
	case p.Rule == Hebb:
		return fraction(d)
	case p.Form == Label && y != d:
		return fraction(math.Copysign(1, d-0.5))
	}
	return fraction(d - y)
}

func (p *pencil) step(point []float64, positive, last bool, rows int64) (y float64) {
	x := []*big.Rat{fraction(1), fraction(point[0]), fraction(point[1])}
	net := exactDot(p.w, x)
	y = p.output(net)
	e := times(p.error(p.level(positive), y, net), fraction(p.Factor))
	if p.Normalized {
		e.Quo(e, exactDot(x, x))
	}
	if p.Mode == BatchMean {
		e.Quo(e, big.NewRat(rows, 1))
	}
	for i, rate := range []float64{p.BiasRate.Or(p.Rate.Value), p.Rate.Value, p.Rate.Value} {
		p.sum[i].Add(p.sum[i], times(fraction(rate), e, x[i]))
		if p.Mode == Online || last {
			p.w[i].Add(p.w[i], p.sum[i])
			p.sum[i] = new(big.Rat)
		}
	}
	return y
}

// exercise draws any conventions, with the tenths that make ties common.
func exercise(random *rand.Rand) Settings {
	tenth := func() float64 { return float64(random.IntN(11)-5) / 10 }
	s := Defaults()
	s.Rule = pick(random, Perceptron, Perceptron, Adaline, Hebb)
	s.Mode = pick(random, Online, Online, BatchSum, BatchMean)
	s.Form = pick(random, Difference, Label)
	s.Targets = pick(random, Bipolar, Binary)
	s.AtZero = pick(random, Positive, Negative, Zero)
	if s.AtZero == Zero {
		s.Targets = Bipolar
	}
	s.Rate = Given(pick(random, 0.05, 0.1, 0.2, 0.3, 1))
	s.BiasRate = pick(random, Optional[float64]{}, Given(0.0), Given(0.1))
	s.DeadZone = pick(random, 0, 0, 0.2)
	s.Factor = pick(random, 1.0, 2)
	s.Normalized = s.Rule == Adaline && random.IntN(2) == 0
	s.Start = Given(Start{Typed: Weights{{tenth(), tenth(), tenth()}}})
	listed := Order{Kind: Listed, Lists: [][]int32{{1, 2, 3, 0}, {3, 3, 0}}}
	s.Order = pick(random, Order{}, Order{Kind: Shuffle}, listed)
	s.Epochs = Given(8)
	s.NoEarlyStop = true
	if s.Rule == Adaline {
		s.Epochs = Given(2) // its exact errors soon shrink below what a float64 can tell from a tie
	}
	return s
}

func TestGateExercisesAgreeWithExactFractions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 4000 {
		data := gate(random.IntN(16), pick(random, 0.0, -1), 1)
		s := exercise(random)
		run := newRun(t, data, s)
		p := &pencil{Settings: s}
		for _, w := range s.Start.Value.Typed[0] {
			p.w = append(p.w, fraction(w))
			p.sum = append(p.sum, new(big.Rat))
		}
		for n := range run.Finish().Steps {
			step := run.Seek(n + 1)
			y := p.step(data.Row(step.Row), data.Class[step.Row] == 1, step.EndsEpoch(), int64(step.EpochLength))
			for i, exact := range p.w {
				want, _ := exact.Float64()
				if y != step.Activations[0].Output || math.Abs(want-step.After[0][i]) > 1e-9*(1+math.Abs(want)) {
					t.Fatalf("%+v on %v, step %d: y = %v and %v, but exactly %v and %v",
						s, data, n+1, step.Activations[0].Output, step.After, y, p.w)
				}
			}
		}
	}
}
