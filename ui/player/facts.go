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

// Want says which extras to make.
func (p *Player) Want(extras Extras) { p.send(func() { p.extras = extras }) }

// Analyses cost about rows × weights². A quick one is done at once, so that a
// dragged point and its proof appear together; a slow one goes beside the player.
const (
	quickAnalysis = 200_000
	slowAnalysis  = 200_000_000
)

func (p *Player) forgetFacts() {
	p.stopAnalysis()
	p.facts, p.analysing = make([]*analysis.Facts, len(p.doc.Trials)), make([]bool, len(p.doc.Trials))
	p.analysisContext, p.stopAnalysis = context.WithCancel(context.Background())
}

func (p *Player) analyse() {
	for i, run := range p.runs {
		cost, ctx, facts := run.Data.Rows()*run.Width*run.Width, p.analysisContext, p.facts
		if p.analysing[i] || ((cost > slowAnalysis || run.Width > 200) && !p.extras.Facts) {
			continue
		}
		if p.analysing[i] = true; cost <= quickAnalysis && run.Width < 20 {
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
