package model_test

import (
	"fmt"
	"log"

	"perceptron-lab/model"
)

// A perceptron learns AND, from zero weights and at the rate 0.5.
func Example() {
	and := &model.Data{Features: []string{"x1", "x2"}, Classes: []string{"false", "true"}}
	and.X = []float64{0, 0, 0, 1, 1, 0, 1, 1} // four points, one after another
	and.Class = []uint8{0, 0, 0, 1}
	settings := model.Defaults()
	settings.Rate = model.Given(0.5)
	settings.Start = model.Given(model.Start{Zero: true})
	learner, err := model.NewLearner(and, settings, nil)
	if err != nil {
		log.Fatal(err)
	}
	verdict := model.NewRun(learner).Finish()
	fmt.Println(verdict.Status, "in epoch", verdict.Epochs, "at", verdict.Weights[0])
	// Output: converged in epoch 6 at [-3 2 1]
}
