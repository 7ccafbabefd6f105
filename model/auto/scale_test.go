package auto

import (
	"math"
	"testing"

	"perceptron-lab/model"
)

// twoPoints has one feature, with this mean and deviation.
func twoPoints(mean, deviation float64) *model.Data {
	data := newData(1, 2)
	data.X = []float64{mean - deviation, mean + deviation}
	data.Class = []uint8{0, 1}
	return data
}

// With a mean of 0, XᵀX/n is diagonal, with 1 and the variance. The slowdown is the mean of those over the lesser.
func TestTheSlowdownOfACentredFeature(t *testing.T) {
	for deviation, want := range map[float64]float64{1: 1, 3: 5, 0.1: 50.5} {
		if got := slowdown(twoPoints(0, deviation), true); math.Abs(got-want) > 1e-9 {
			t.Errorf("with the deviation %v it is %v, want %v", deviation, got, want)
		}
	}
}

func TestYearsArePoorlyScaledUnlessTheScaleCannotMatter(t *testing.T) {
	years := twoPoints(2000, 5)
	if !PoorlyScaled(years, model.Defaults()) || PoorlyScaled(twoPoints(2, 1), model.Defaults()) {
		t.Error("years should be poorly scaled, and 1 and 3 should not")
	}
	for name, change := range map[string]func(*model.Settings){
		"standardised": func(s *model.Settings) { s.Standardize = model.Given(true) },
		"hidden units": func(s *model.Settings) { s.Hidden = 2 },
		"frozen bias":  func(s *model.Settings) { s.BiasRate = model.Given(0.0) },
	} {
		s := model.Defaults()
		change(&s)
		if PoorlyScaled(years, s) {
			t.Errorf("%s: the scale is blamed", name)
		}
	}
}
