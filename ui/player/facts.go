package player

import (
	"context"

	"perceptron-lab/model/analysis"
)

// Extras are what a frame has only if a panel asks.
type Extras struct {
	Trails bool
	Next   bool // the step after this one
	Facts  bool // even where they take long
}

// RequestExtras says which extras to make.
func (p *Player) RequestExtras(extras Extras) { p.send(func() { p.extras = extras }) }

// An analysis costs about rows × weights². A quick one is done at once, so that a dragged point and its proof
// appear together. Others have a goroutine of their own, and a slow one is begun only if it is requested.
const (
	quickAnalysis = 200_000
	slowAnalysis  = 200_000_000
)

func (p *Player) forgetFacts() {
	p.stopAnalysis()
	p.facts = make([]*analysis.Facts, len(p.doc.Trials))
	p.analysisBegun = make([]bool, len(p.doc.Trials))
	p.analysisContext, p.stopAnalysis = context.WithCancel(context.Background())
}

func (p *Player) analyse() {
	// An analysis that ends after the runs have changed writes to these, which nobody reads any more.
	ctx := p.analysisContext
	facts := p.facts
	for i, run := range p.runs {
		cost := run.Data.Rows() * run.Width * run.Width
		isSlow := cost > slowAnalysis || run.Width > 200
		if p.analysisBegun[i] || (isSlow && !p.extras.Facts) {
			continue
		}
		p.analysisBegun[i] = true
		if cost <= quickAnalysis && run.Width < 20 {
			facts[i], _ = analysis.Analyze(ctx, run.Learner) // only this goroutine could cancel it
			continue
		}
		go func() {
			if found, err := analysis.Analyze(ctx, run.Learner); err == nil {
				p.send(func() { facts[i] = found })
			}
		}()
	}
}
