package leastsquares

import (
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
)

// rowsPerBlock is how many rows are multiplied at once: few enough to stay in the processor's cache.
const rowsPerBlock = 256

// normalEquations gives the mean of z·zᵀ over the scaled rows z, and for each output the mean of d·z.
func normalEquations(p Problem, s scaling) (moments blas64.Symmetric, correlations [][]float64) {
	products := meanProducts(p, s)
	for output := range p.Outputs {
		correlation := make([]float64, p.Width)
		for i := range correlation {
			correlation[i] = products.Data[i*products.Stride+p.Width+output]
		}
		correlations = append(correlations, correlation)
	}
	moments = products
	moments.N = p.Width // its top left corner
	return moments, correlations
}

// meanProducts is the mean of v·vᵀ, where v is a scaled row followed by its targets.
// So one matrix holds both sides of the normal equations.
func meanProducts(p Problem, s scaling) blas64.Symmetric {
	size := p.Width + p.Outputs
	products := blas64.Symmetric{Uplo: blas.Upper, N: size, Stride: size, Data: make([]float64, size*size)}
	block := blas64.General{Rows: size, Stride: rowsPerBlock, Data: make([]float64, size*rowsPerBlock)}
	v := make([]float64, size)
	for firstRow := 0; firstRow < p.rows(); firstRow += rowsPerBlock {
		block.Cols = min(rowsPerBlock, p.rows()-firstRow)
		for column := range block.Cols { // each is one row's v
			row := firstRow + column
			s.scaleRow(v, p.row(row))
			for output := range p.Outputs {
				v[p.Width+output] = p.Target(output, row) - p.fixedNet(output)
			}
			for i, value := range v {
				block.Data[i*rowsPerBlock+column] = value
			}
		}
		blas64.Syrk(blas.NoTrans, 1/float64(p.rows()), block, 1, products) // products += block·blockᵀ / rows
	}
	return products
}
