// Package player trains and seeks on a goroutine of its own, so that the window never waits.
//
// Commands return at once. The player answers with frames, of which only the
// latest is kept; while playing it makes the next only when the last was taken.
package player

import (
	"context"
	"time"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/lab"
)

const (
	exploreTime      = 3 * time.Millisecond   // between looks at the commands
	progressInterval = 100 * time.Millisecond // between frames that only lengthen the timeline
	lookAhead        = 600_000_000            // weights × steps explored beyond the position, unasked
)

// Player owns the runs.
type Player struct {
	mailbox *mailbox
	stopped chan struct{}

	// The rest belongs to the goroutine.
	doc          *lab.Document
	runs         []*model.Run // nil until needed, so that a burst of edits prepares only the last
	extensions   int          // how often the runs were told to keep going
	caution      string
	cautionKnown bool

	position int
	furthest int    // of the positions so far
	target   target // nil unless it is seeking
	playing  bool
	pace     pace

	commandsDone int
	changed      bool // since the last frame
	lastPosted   time.Time
	tableRequest TableRequest
	lastTable    TableRows
	extras       Extras

	facts           []*analysis.Facts
	analysisBegun   []bool
	searches        []*adviceSearch
	analysisContext context.Context
	stopAnalysis    context.CancelFunc
}

// Start begins a player, whose first frame is ready to Take. It calls
// frameReady, from its own goroutine, when another is.
func Start(doc *lab.Document, frameReady func()) *Player {
	p := &Player{stopped: make(chan struct{}), doc: doc, stopAnalysis: func() {}}
	p.prepare()
	p.mailbox = newMailbox(p.frame(), frameReady)
	go p.loop()
	return p
}

// Close ends the goroutine, and waits for it.
func (p *Player) Close() {
	p.mailbox.close()
	<-p.stopped
}

// Take is the newest frame, or nil if it has been taken already.
func (p *Player) Take() *Frame { return p.mailbox.takeFrame() }

// CommandsSent counts the commands so far. A frame with as many CommandsDone shows their effect.
func (p *Player) CommandsSent() int { return p.mailbox.commandsSent() }

// Await gives the player at most so long to answer the commands so far.
func (p *Player) Await(timeout time.Duration) { p.mailbox.await(timeout) }

func (p *Player) send(command func()) { p.mailbox.send(command) }

func (p *Player) loop() {
	defer close(p.stopped)
	for {
		commands, frameTaken, closed := p.mailbox.receive()
		if closed {
			p.stopAnalysis()
			return
		}
		for _, command := range commands {
			command()
			p.commandsDone++
			p.changed = true
		}
		p.work(frameTaken)
		if !p.wantsToExplore() {
			p.sleep()
		}
	}
}

func (p *Player) work(frameTaken bool) {
	p.prepare()
	p.analyse()
	p.explore()
	p.advise()
	p.approachTarget()
	if p.playing && frameTaken {
		p.advance()
	}
	if p.changed {
		frame := p.frame()
		p.changed = false
		p.lastPosted = time.Now()
		p.mailbox.post(frame)
	}
}

// sleep waits until there is a command, a frame is taken, or the next step is due.
func (p *Player) sleep() {
	var stepDue <-chan time.Time
	if p.playing {
		stepDue = time.After(max(p.pace.wait(), 4*time.Millisecond))
	}
	select {
	case <-p.mailbox.forPlayer:
	case <-stepDue:
	}
}

// prepare makes the document's runs, if they are not made yet.
func (p *Player) prepare() {
	if p.runs != nil {
		return
	}
	runs, err := lab.Cursor{Document: p.doc, Extensions: p.extensions}.Runs()
	if err != nil {
		panic(err) // package lab makes no document whose settings do not fit its data
	}
	for _, run := range runs {
		run.Curves = new(model.Curves)
	}
	p.runs = runs
	p.forgetFacts()
	p.forgetAdvice()
	p.cautionKnown = false
}

// length is the number of steps that can be shown so far.
func (p *Player) length() (steps int) {
	if run := p.leastExplored(); run != nil {
		return run.Length()
	}
	for _, run := range p.runs {
		steps = max(steps, run.Length())
	}
	return steps
}

// leastExplored is the shortest of the runs that have not ended, or nil.
func (p *Player) leastExplored() (least *model.Run) {
	for _, run := range p.runs {
		if run.Verdict() == nil && (least == nil || run.Length() < least.Length()) {
			least = run
		}
	}
	return least
}

func (p *Player) explored() bool { return p.leastExplored() == nil }

func (p *Player) atEnd() bool { return p.explored() && p.position == p.length() }

func (p *Player) wantsToExplore() bool {
	run := p.leastExplored()
	if run == nil {
		return false
	}
	stepsAhead := run.Length() - p.position
	return p.target != nil || stepsAhead < lookAhead/(run.Units*run.Width)
}

// explore trains ahead of the position for a moment.
func (p *Player) explore() {
	if !p.wantsToExplore() {
		return
	}
	began := time.Now()
	for p.wantsToExplore() && time.Since(began) < exploreTime {
		run := p.leastExplored()
		run.Explore(run.Length() + 1024)
	}
	p.position = min(p.position, p.length()) // a cycle may turn out to have closed earlier
	if !p.wantsToExplore() || time.Since(p.lastPosted) > progressInterval {
		p.changed = true
	}
}
