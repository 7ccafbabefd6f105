package player

import (
	"perceptron-lab/model"
	"perceptron-lab/model/advice"
)

// adviceSearch is for one verdict.
type adviceSearch struct {
	verdict *model.Verdict
	advice  *advice.Advice
	done    bool
}

// advise looks into each new verdict. That takes trial runs, so it goes beside the player.
// The run is explored ahead of the picture, so the advice is usually there before it is needed.
func (p *Player) advise() {
	for trial, run := range p.runs {
		verdict := run.Verdict()
		if p.searches[trial].verdict == verdict {
			continue
		}
		c := &adviceSearch{verdict: verdict, done: !advice.Wanted(run.Learner, verdict)}
		p.searches[trial] = c
		if c.done {
			continue
		}
		ctx, doc := p.analysisContext, p.doc
		go func() {
			found := advice.For(ctx, doc, trial, run.Learner, verdict)
			p.send(func() { c.advice, c.done = found, true })
		}()
	}
}

func (p *Player) forgetAdvice() {
	p.searches = nil
	for range p.runs {
		p.searches = append(p.searches, &adviceSearch{done: true})
	}
}
