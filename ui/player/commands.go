package player

import (
	"perceptron-lab/model/lab"
)

// Interval is how far Next and Previous go.
type Interval int

// The intervals.
const (
	Step Interval = iota
	Update
	Epoch
)

// target gives the step to go to. It is asked again as more of the run is explored, until that step exists.
type target func() int

// Load shows another document at a step. It goes on playing if it was.
func (p *Player) Load(cursor lab.Cursor) {
	p.send(func() {
		if !cursor.SameRuns(p.doc) || cursor.Extensions > p.extensions {
			p.runs = nil
			p.position = 0
			p.extensions = cursor.Extensions
		}
		p.doc = cursor.Document
		p.furthest = 0
		p.target = func() int { return cursor.Step }
	})
}

// SetDocument shows a document whose runs are the same, without moving. Its texts are written anew.
func (p *Player) SetDocument(doc *lab.Document) {
	p.send(func() {
		p.doc = doc
		p.cautionKnown = false
	})
}

// Play runs on from where it is.
func (p *Player) Play() { p.send(p.play) }

func (p *Player) play() {
	p.playing = true
	p.pace.restart()
}

// Seek pauses at a step.
func (p *Player) Seek(step int) {
	p.send(func() { p.pauseAt(func() int { return step }) })
}

func (p *Player) pauseAt(step target) {
	p.playing = false
	p.target = step
}

// Next pauses one interval on.
func (p *Player) Next(interval Interval) {
	p.move(func(from int) int { return p.next(from, interval) })
}

// Previous pauses one interval back.
func (p *Player) Previous(interval Interval) {
	p.move(func(from int) int { return p.previous(from, interval) })
}

func (p *Player) move(to func(from int) int) {
	p.send(func() {
		// Finish the last move first, so that quick presses all count.
		p.prepare()
		if p.target != nil {
			p.explore()
			p.approachTarget()
		}
		from := p.position
		p.pauseAt(func() int { return to(from) })
	})
}

// Toggle runs or pauses. At the end it runs again from the start. While the
// player is still on its way to some step, it stops there and then.
func (p *Player) Toggle() {
	p.send(func() {
		p.prepare()
		p.approachTarget()
		if p.playing || p.target != nil {
			p.pauseAt(nil)
			return
		}
		if p.atEnd() {
			p.position = 0
		}
		p.play()
	})
}

// KeepGoing runs on past a verdict of cycling or limit.
func (p *Player) KeepGoing() {
	p.send(func() {
		p.prepare()
		for _, run := range p.runs {
			run.KeepGoing(1)
		}
		p.extensions++
		p.play()
	})
}

// SetSpeed sets the steps a second. Infinity is flat out.
func (p *Player) SetSpeed(speed float64) { p.send(func() { p.pace.speed = speed }) }

// approachTarget goes to the target, or as near as the run has been explored.
func (p *Player) approachTarget() {
	if p.target == nil {
		return
	}
	step := p.target()
	p.position = max(0, min(step, p.length()))
	if step <= p.length() || p.explored() {
		p.target = nil
		p.changed = true
	}
}

// advance takes the steps that are due.
func (p *Player) advance() {
	steps := p.pace.takeDue(p.length() - p.position)
	if steps > 0 {
		p.position += steps
		p.changed = true
	}
	if p.atEnd() {
		p.playing = false
		p.changed = true
	}
}

func (p *Player) next(from int, interval Interval) int {
	switch interval {
	case Epoch:
		return p.runs[0].StepsIn(p.runs[0].EpochsIn(from) + 1)
	case Update:
		step := lab.EndOfRun
		for _, run := range p.runs {
			if made := run.Seek(from).Updates; made < run.Updates() {
				step = min(step, run.StepOfUpdate(made+1))
			}
		}
		return step
	}
	return from + 1
}

func (p *Player) previous(from int, interval Interval) int {
	if from == 0 {
		return 0
	}
	switch interval {
	case Epoch:
		return p.runs[0].StepsIn(p.runs[0].EpochsIn(from - 1))
	case Update:
		step := 0
		for _, run := range p.runs {
			step = max(step, run.StepOfUpdate(run.Seek(from-1).Updates))
		}
		return step
	}
	return from - 1
}
