package views

import (
	"cmp"
	"slices"

	"perceptron-lab/model"
)

// firstAxes are the features along which the plane is first shown.
//
// The plane holds the other features at their means. With an output per class, those may decide the
// class, and whole classes would then lie in another's region. So there the two most telling ones are shown.
func firstAxes(data *model.Data) [2]int {
	switch {
	case len(data.Features) == 1:
		return [2]int{0, -1}
	case !data.OnePerClass():
		return [2]int{0, 1}
	}
	shares := varianceBetweenClasses(data)
	features := make([]int, len(shares))
	for i := range features {
		features[i] = i
	}
	slices.SortStableFunc(features, func(a, b int) int { return cmp.Compare(shares[b], shares[a]) })
	return [2]int{min(features[0], features[1]), max(features[0], features[1])}
}

// varianceBetweenClasses is, for each feature, in proportion to the share of its variance that the class accounts for.
func varianceBetweenClasses(data *model.Data) []float64 {
	mean, deviation := data.Moments()
	sums := model.NewWeights(len(data.Classes), len(mean))
	for row, class := range data.Class {
		for i, x := range data.Row(row) {
			sums[class][i] += (x - mean[i]) / deviation[i]
		}
	}
	shares := make([]float64, len(mean))
	for class, count := range data.Counts() {
		for i, sum := range sums[class] {
			shares[i] += sum * sum / float64(max(count, 1))
		}
	}
	return shares
}
