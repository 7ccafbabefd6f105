package player

import (
	"perceptron-lab/model"
	"perceptron-lab/model/advice"
)

// adviceSearch looks for the cause of one verdict.
type adviceSearch struct {
	verdict *model.Verdict
	advice  *advice.Advice
	done    bool
}

// advise looks into each new verdict. That takes trial runs, so it has a goroutine of its own.
// The run is explored ahead of the picture, so the advice is usually there before it is needed.
func (p *Player) advise() {
	for trial, run := range p.runs {
		verdict := run.Verdict()
		if p.searches[trial].verdict == verdict {
			continue
		}
		search := &adviceSearch{verdict: verdict, done: !advice.Wanted(run.Learner, verdict)}
		p.searches[trial] = search
		if search.done {
			continue
		}
		ctx := p.analysisContext
		doc := p.doc
		go func() {
			found := advice.For(ctx, doc, trial, run.Learner, verdict)
			p.send(func() {
				search.advice = found
				search.done = true
			})
		}()
	}
}

func (p *Player) forgetAdvice() {
	p.searches = nil
	for range p.runs {
		p.searches = append(p.searches, &adviceSearch{done: true})
	}
}
