package model_test

import (
	"math"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/ruletest"
)

func sigmoidRun(t *testing.T, classes []uint8) *model.Run {
	data := &model.Data{
		Features: []string{"x1", "x2"},
		X:        []float64{0, 0, 0, 1, 1, 0, 1, 1},
		Class:    classes,
		Classes:  []string{"0", "1"},
	}
	s := model.Defaults()
	s.Rule = ruletest.Sigmoid
	if _, err := model.NewLearner(data, s, nil); err == nil {
		t.Error("targets of ±1 were allowed for an output between 0 and 1")
	}
	s.Targets = model.Binary
	s.Start = model.Given(model.Start{Zero: true})
	l, err := model.NewLearner(data, s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return model.NewRun(l)
}

// From zero, y = ½, and for d = 0 the error is (0 − ½)·½·(1 − ½) = −⅛.
func TestASmoothUnitLearnsFromItsOutputAndDecidesByItsNet(t *testing.T) {
	step := sigmoidRun(t, []uint8{0, 0, 0, 1}).Seek(1)
	a := step.Activations[0]
	if a.Output != 0.5 || a.Decision != 1 || step.Right || step.Tally.SSE != 0.25 || step.Tally.Mistakes != 1 {
		t.Errorf("%+v", step)
	}
	if !step.After.Equal(model.Weights{{-0.125, 0, 0}}) {
		t.Errorf("the weights are %v", step.After)
	}
}

func TestASmoothUnitStopsOnTheErrorOfItsOutput(t *testing.T) {
	run := sigmoidRun(t, []uint8{0, 0, 0, 1})
	v := run.Finish()
	w := v.Weights[0]
	var want float64
	for row, class := range run.Data.Class {
		x := run.Data.Row(row)
		y := 1 / (1 + math.Exp(-w[0]-w[1]*x[0]-w[2]*x[1]))
		want += math.Pow(float64(class)-y, 2) / 4
	}
	if v.Status != model.Converged || v.Wrong != 0 || want >= 0.01 || math.Abs(v.MSE-want) > 1e-12 {
		t.Errorf("%+v, with an error of %v", v, want)
	}
	if before := run.Seek(v.Steps - 4).After; run.MeanSquaredError(before) < 0.01 {
		t.Error("it could have stopped an epoch sooner")
	}
	if xor := sigmoidRun(t, []uint8{0, 1, 1, 0}); xor.Reached(xor.Finish()) {
		t.Errorf("it claims XOR: %+v", xor.Verdict())
	}
}
