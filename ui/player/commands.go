package player

import (
	"math"

	"perceptron-lab/model/lab"
)

// Stride is how far one move goes.
type Stride int

// The strides.
const (
	Step Stride = iota
	Update
	Epoch
)

// End is a step beyond the end of any run.
const End = math.MaxInt

// goal is the step to go to. It is asked again as more of the run is explored, until that step exists.
type goal func() int

// Load shows another document at a step. It goes on playing if it was.
func (p *Player) Load(place lab.Cursor) {
	p.send(func() {
		if !place.SameRuns(p.doc) || place.Extensions > p.extensions {
			p.runs, p.position, p.extensions = nil, 0, place.Extensions
		}
		p.doc, p.reached, p.goal = place.Document, 0, func() int { return place.Step }
	})
}

// Restyle shows a document whose runs are the same, without moving.
func (p *Player) Restyle(doc *lab.Document) { p.send(func() { p.doc, p.cautioned = doc, false }) }

// Play runs on from where it is.
func (p *Player) Play() {
	p.send(func() {
		p.playing = true
		p.pace.restart()
	})
}

// Seek pauses at a step.
func (p *Player) Seek(step int) {
	p.send(func() { p.playing, p.goal = false, func() int { return step } })
}

// Next pauses one stride on.
func (p *Player) Next(stride Stride) { p.move(func(from int) int { return p.next(from, stride) }) }

// Previous pauses one stride back.
func (p *Player) Previous(stride Stride) {
	p.move(func(from int) int { return p.previous(from, stride) })
}

func (p *Player) move(to func(from int) int) {
	p.send(func() {
		// Settle the last move first, so that quick presses all count.
		p.prepare()
		if p.goal != nil {
			p.explore()
			p.pursue()
		}
		from := p.position
		p.playing, p.goal = false, func() int { return to(from) }
	})
}

// Toggle runs or pauses. At the end it runs again from the start. While the
// player is still on its way to some step, it stops there and then.
func (p *Player) Toggle() {
	p.send(func() {
		p.prepare()
		p.pursue()
		p.playing, p.goal = !p.playing && p.goal == nil, nil
		if p.playing && p.explored() && p.position == p.length() {
			p.position = 0
		}
		p.pace.restart()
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
		p.playing = true
		p.pace.restart()
	})
}

// SetSpeed sets the steps a second. Infinity is flat out.
func (p *Player) SetSpeed(speed float64) { p.send(func() { p.pace.speed = speed }) }

// pursue goes to the goal, or as near as the run has been explored.
func (p *Player) pursue() {
	if p.goal == nil {
		return
	}
	step := p.goal()
	p.position = max(0, min(step, p.length()))
	if step <= p.length() || p.explored() {
		p.goal, p.changed = nil, true
	}
}

func (p *Player) advance() {
	if steps := p.pace.due(p.length() - p.position); steps > 0 {
		p.position, p.changed = p.position+steps, true
	}
	if p.explored() && p.position == p.length() {
		p.playing, p.changed = false, true
	}
}

func (p *Player) next(from int, stride Stride) int {
	switch stride {
	case Epoch:
		return p.runs[0].StepsIn(p.runs[0].EpochsIn(from) + 1)
	case Update:
		step := End
		for _, run := range p.runs {
			if made := run.Seek(from).Updates; made < run.Updates() {
				step = min(step, run.StepOfUpdate(made+1))
			}
		}
		return step
	}
	return from + 1
}

func (p *Player) previous(from int, stride Stride) int {
	if from == 0 {
		return 0
	}
	switch stride {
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
