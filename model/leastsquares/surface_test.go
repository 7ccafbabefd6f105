package leastsquares

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// problemOf has one output. Each row is its features and then its target.
func problemOf(rows ...[]float64) Problem {
	width := len(rows[0])
	p := Problem{Width: width, Outputs: 1}
	p.Target = func(_, row int) float64 { return rows[row][width-1] }
	for _, row := range rows {
		p.X = append(p.X, 1)
		p.X = append(p.X, row[:width-1]...)
	}
	return p
}

func randomVector(random *rand.Rand, length int) []float64 {
	v := make([]float64, length)
	for i := range v {
		v[i] = random.NormFloat64()
	}
	return v
}

// randomProblem has two outputs, and inputs of different sizes that are not centred.
func randomProblem(random *rand.Rand, rows int, frozenBias bool) Problem {
	p := Problem{Width: 2 + random.IntN(4), Outputs: 2}
	for range rows {
		p.X = append(p.X, 1)
		for i := 1; i < p.Width; i++ {
			p.X = append(p.X, 3+float64(i*i)*random.NormFloat64())
		}
	}
	targets := [][]float64{randomVector(random, rows), randomVector(random, rows)}
	p.Target = func(output, row int) float64 { return targets[output][row] }
	if frozenBias {
		p.FrozenBias = randomVector(random, p.Outputs)
	}
	return p
}

// forRandomProblems runs a test with the bias learning and frozen, on rows that fill less and more than a block.
func forRandomProblems(t *testing.T, test func(t *testing.T, random *rand.Rand, p Problem)) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, frozenBias := range []bool{false, true} {
		for _, rows := range []int{8, 30, rowsPerBlock, rowsPerBlock + 1, 700} {
			t.Run(fmt.Sprintf("rows=%d,frozen=%v", rows, frozenBias), func(t *testing.T) {
				test(t, random, randomProblem(random, rows, frozenBias))
			})
		}
	}
}

// optimumByQR is an independent method: it factorizes the rows themselves, unscaled, with no normal equations.
func optimumByQR(t *testing.T, p Problem, output int) []float64 {
	inputs := mat.NewDense(p.rows(), p.Width, p.X)
	targets := make([]float64, p.rows())
	for row := range targets {
		targets[row] = p.Target(output, row)
	}
	var learning mat.Matrix = inputs
	var frozen []float64
	if p.FrozenBias != nil {
		learning = inputs.Slice(0, p.rows(), 1, p.Width)
		frozen = []float64{p.FrozenBias[output]}
		floats.AddConst(-p.FrozenBias[output], targets)
	}
	var solution mat.VecDense
	err := solution.SolveVec(learning, mat.NewVecDense(len(targets), targets))
	if err != nil {
		t.Fatal(err)
	}
	return slices.Concat(frozen, solution.RawVector().Data)
}

// meanSquaredError is the definition.
func meanSquaredError(p Problem, output int, w []float64) float64 {
	sum := 0.0
	for row := range p.rows() {
		residual := p.Target(output, row) - floats.Dot(w, p.row(row))
		sum += residual * residual
	}
	return sum / float64(p.rows())
}

const tolerance = 1e-9

func checkNumber(t *testing.T, what string, got, want float64) {
	t.Helper()
	checkVector(t, what, []float64{got}, []float64{want})
}

func checkVector(t *testing.T, what string, got, want []float64) {
	t.Helper()
	if !floats.EqualApprox(got, want, tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// With inputs of ±1, R is the identity, so each weight is the mean of d·x. Every net then misses its target by ½.
func TestTheBestFitToAND(t *testing.T) {
	surface := Fit(problemOf([]float64{1, 1, 1}, []float64{1, -1, -1}, []float64{-1, 1, -1}, []float64{-1, -1, -1}))
	checkVector(t, "the optimum", surface.Optimum[0], []float64{-0.5, 0.5, 0.5})
	checkNumber(t, "the least error", surface.Least[0], 0.25)
}

func TestTheOptimumIsTheOneThatQRFinds(t *testing.T) {
	forRandomProblems(t, func(t *testing.T, _ *rand.Rand, p Problem) {
		surface := Fit(p)
		for output := range p.Outputs {
			want := optimumByQR(t, p, output)
			checkVector(t, "the optimum", surface.Optimum[output], want)
			checkNumber(t, "the least error", surface.Least[output], meanSquaredError(p, output, want))
			for row, nets := range surface.Nets() {
				checkNumber(t, "a net", nets[output], floats.Dot(want, p.row(row)))
			}
		}
		if flat := surface.FlatDirections(); len(flat) > 0 {
			t.Errorf("independent inputs have the flat directions %v", flat)
		}
	})
}

func TestTheSurfaceIsTheMeanSquaredErrorOfAnyWeights(t *testing.T) {
	forRandomProblems(t, func(t *testing.T, random *rand.Rand, p Problem) {
		surface := Fit(p)
		for output := range p.Outputs {
			w := randomVector(random, p.Width)
			checkNumber(t, "the surface", surface.At(output, w), meanSquaredError(p, output, w))
		}
	})
}

func TestSolveUndoesMultiplyingByTheMoments(t *testing.T) {
	forRandomProblems(t, func(t *testing.T, random *rand.Rand, p Problem) {
		v := randomVector(random, p.Width)
		if p.FrozenBias != nil {
			v[0] = 0
		}
		product := make([]float64, p.Width) // the mean of x·xᵀ·v
		for row := range p.rows() {
			x := p.row(row)
			floats.AddScaled(product, floats.Dot(x, v)/float64(p.rows()), x)
		}
		checkVector(t, "the solution", Fit(p).Solve(product), v)
	})
}

// The line that fits (0, −1), (1, 1) and (2, 1) best is x − ⅔, whose residuals are −⅓, ⅔ and −⅓.
func TestDependentInputsChangeNoNetAndGiveFlatDirections(t *testing.T) {
	// The second feature is 2·x + 1, and the third is constant.
	p := problemOf([]float64{0, 1, 7, -1}, []float64{1, 3, 7, 1}, []float64{2, 5, 7, 1})
	surface := Fit(p)
	checkNumber(t, "the least error", surface.Least[0], 2.0/9)
	checkNumber(t, "the optimum's error", meanSquaredError(p, 0, surface.Optimum[0]), 2.0/9)

	flat := surface.FlatDirections()
	if len(flat) != 2 {
		t.Fatalf("the flat directions are %v, want two", flat)
	}
	cosine := floats.Dot(flat[0], flat[1]) / (floats.Norm(flat[0], 2) * floats.Norm(flat[1], 2))
	if independent := math.Abs(cosine) < 0.999; !independent {
		t.Errorf("%v are not two different directions", flat)
	}
	for _, direction := range flat {
		for row := range p.rows() {
			checkNumber(t, "the change in a net", floats.Dot(direction, p.row(row)), 0)
		}
	}
}

func TestInputsThatAreAllZeroLeaveOnlyAFrozenBias(t *testing.T) {
	p := problemOf([]float64{0, -1}, []float64{0, 1})
	p.FrozenBias = []float64{2}
	surface := Fit(p)
	checkVector(t, "the optimum", surface.Optimum[0], []float64{2, 0})
	checkNumber(t, "the least error", surface.Least[0], (3*3+1*1)/2.0)
	checkVector(t, "the only flat direction", slices.Concat(surface.FlatDirections()...), []float64{0, 1})
}

func TestAFeatureFarFromZeroLosesNothingToRounding(t *testing.T) {
	const date = 20240101
	surface := Fit(problemOf([]float64{date, -1}, []float64{date + 1, 1}, []float64{date + 2, 1}))
	checkVector(t, "the optimum", surface.Optimum[0], []float64{-2.0/3 - date, 1})
	checkNumber(t, "the least error", surface.Least[0], 2.0/9)
}

func TestAnExactFitHasAnErrorOfExactlyZero(t *testing.T) {
	surface := Fit(problemOf([]float64{0.1, 0.7, -1}, []float64{0.3, 0.2, 1}, []float64{0.9, 1.3, 1}))
	if surface.Least[0] != 0 {
		t.Errorf("three weights miss three targets by %v", surface.Least[0])
	}
}
