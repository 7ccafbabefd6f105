// Package leastsquares finds the weights with the least mean squared error, which is where ADALINE is heading.
//
// It solves the normal equations R·w = p, where R is the mean of x·xᵀ over the rows, the inputs' second moments,
// and p is the mean of d·x. For accuracy it does so with the inputs centred and scaled.
package leastsquares

// Problem is rows of inputs, and the targets that each output should give for them.
type Problem struct {
	X       []float64 // row after row, each with x₀ = 1 first
	Width   int
	Outputs int
	Target  func(output, row int) float64

	FrozenBias []float64 // each output's w₀, or nil if the biases learn
}

func (p Problem) rows() int { return len(p.X) / p.Width }

func (p Problem) row(i int) []float64 { return p.X[i*p.Width : (i+1)*p.Width] }

func (p Problem) biasLearns() bool { return p.FrozenBias == nil }

// fixedNet is the part of an output's net that does not learn: its bias, if that is frozen.
func (p Problem) fixedNet(output int) float64 {
	if p.biasLearns() {
		return 0
	}
	return p.FrozenBias[output]
}
