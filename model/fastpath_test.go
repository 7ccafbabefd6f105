package model

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func withoutFastPath(s Settings) Settings {
	plain := *s.Rule
	plain.FastPath = false
	s.Rule = &plain
	return s
}

func TestTheFastPathGivesTheSameBitsAsThePlainStep(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 10))
	endings := map[Status]int{}
	for range 4000 {
		data := pick(random,
			clouds(random, 30, math.Pow10(random.IntN(21)-10)),
			onGrid(random, 8, 2, 2, 0.1),
			onGrid(random, 8, pick(random, 1, 2, 5), pick(random, 2, 2, 3), 1),
		)
		s := anySettings(random, data)
		if !s.Rule.FastPath {
			continue
		}
		fast, plain := newRun(t, data, s), newRun(t, data, withoutFastPath(s))
		got, want := fast.Finish(), plain.Finish()
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("%+v on %v ends as\n%+v, but by plain steps as\n%+v", s, data, got, want)
		}
		endings[got.Status]++

		for range 5 {
			step := random.IntN(got.Steps + 1)
			fast.replayTo(step)
			plain.replayTo(step)
			if got, want := fast.stepReader.state, plain.stepReader.state; !reflect.DeepEqual(got, want) {
				t.Fatalf("%+v on %v:\n%+v, but by plain steps\n%+v", s, data, got, want)
			}
			w := plain.stepReader.weights
			if !slices.Equal(fast.WrongRows(nil, w), plain.WrongRows(nil, w)) {
				t.Fatalf("%+v on %v: other rows are wrong after step %d", s, data, step)
			}
		}
	}
	for _, status := range []Status{Converged, Settled, Cycling, Diverged, Limit} {
		if endings[status] == 0 {
			t.Errorf("no run ended as %s", status)
		}
	}
}

func BenchmarkStep(b *testing.B) {
	for _, rule := range []*Rule{Perceptron, Adaline} {
		s := Defaults()
		s.Rule = rule
		for _, rows := range []int{100, 100_000} {
			b.Run(fmt.Sprintf("%s/rows=%d", rule, rows), func(b *testing.B) { benchmarkSteps(b, s, rows) })
		}
	}
}

func BenchmarkPlainStep(b *testing.B) {
	for _, rule := range Rules {
		s := Defaults()
		s.Rule = rule
		if rule.Smooth != nil {
			s.Targets = rule.Smooth.Targets
		}
		b.Run(rule.Name, func(b *testing.B) { benchmarkSteps(b, withoutFastPath(s), 100) })
	}
}

func benchmarkSteps(b *testing.B, s Settings, rows int) {
	s.Rate = Given(0.01)
	s.Epochs = Given(math.MaxInt32)
	s.NoEarlyStop = true
	data := clouds(rand.New(rand.NewPCG(7, 7)), rows, 1)
	for row, class := range data.Class { // three deviations apart, as in docs/peers/step.py
		data.X[2*row] += 2 * float64(class)
	}
	run := newRun(b, data, s)
	b.ResetTimer()
	run.Explore(b.N)
}
