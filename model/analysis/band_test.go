package analysis

import (
	"math/rand/v2"
	"slices"
	"testing"

	"perceptron-lab/model/dataset"
)

func TestTheHullOfAFilledSquareIsItsCornersAnticlockwise(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 3))
	want := []Point{{0, 0}, {9, 0}, {9, 9}, {0, 9}}
	for _, count := range []int{0, 30, 1000} { // the largest is thinned out first
		data := dataset.Add(dataset.Blank(), []float64{50, 50}, 1)
		for range count {
			data = dataset.Add(data, []float64{float64(random.IntN(10)), float64(random.IntN(10))}, 0)
		}
		for _, corner := range want {
			data = dataset.Add(data, corner[:], 0)
		}
		if got := Hull(data, 0); !slices.Equal(got, want) {
			t.Errorf("with %d points the hull is %v", count, got)
		}
	}
}

func TestTheBandRunsFromACornerToTheNearestEdge(t *testing.T) {
	band := factsOf(t, "0,0,0|0,4,0|-2,1,0|3,1,1|5,7,1").Band
	for i := range 2 {
		wantNear(t, "the band's start", band.From[i], Point{0, 1}[i], 1e-12)
		wantNear(t, "the band's end", band.To[i], Point{3, 1}[i], 1e-12)
	}
}
