// Package player trains and seeks on a goroutine of its own, so that the window never waits.
//
// Commands return at once. The player answers with frames, of which only the
// latest is kept; while playing it makes the next only when the last was taken.
package player

import (
	"context"
	"sync"
	"time"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/lab"
)

const (
	slice    = 3 * time.Millisecond   // of exploring, between looks at the commands
	progress = 100 * time.Millisecond // between frames that only lengthen the timeline
	horizon  = 600_000_000            // weights × steps explored beyond the position, unasked
)

// Player owns the runs.
type Player struct {
	wake    func()
	nudge   chan struct{}
	answer  chan struct{} // a frame has been posted
	stopped chan struct{}

	mutex    sync.Mutex
	commands []func()
	sent     int
	answered int // commands that the last frame posted has obeyed
	waiting  *Frame
	closed   bool

	// The rest belongs to the goroutine.
	doc        *lab.Document
	runs       []*model.Run // nil until needed, so that a burst of edits prepares only the last
	caution    string
	cautioned  bool // caution is up to date
	position   int
	reached    int // the furthest position so far
	extensions int // how often the runs were told to keep going
	scroll     Scroll
	lastPage   Page
	goal       goal
	playing    bool
	pace       pace
	obeyed     int
	changed    bool
	posted     time.Time

	extras          Extras
	facts           []*analysis.Facts
	analysing       []bool
	searches        []*adviceSearch
	analysisContext context.Context
	stopAnalysis    context.CancelFunc
}

// Start begins a player, whose first frame is ready to Take. It calls wake,
// from its own goroutine, when another is.
func Start(doc *lab.Document, wake func()) *Player {
	p := &Player{wake: wake, stopped: make(chan struct{}), doc: doc, stopAnalysis: func() {}}
	p.nudge, p.answer = make(chan struct{}, 1), make(chan struct{}, 1)
	p.prepare()
	p.waiting = p.frame()
	go p.loop()
	return p
}

// Close ends the goroutine, and waits for it.
func (p *Player) Close() {
	p.mutex.Lock()
	p.closed = true
	p.mutex.Unlock()
	signal(p.nudge)
	<-p.stopped
}

// Take is the newest frame, or nil if it has been taken already.
func (p *Player) Take() *Frame {
	p.mutex.Lock()
	frame := p.waiting
	p.waiting = nil
	p.mutex.Unlock()
	if frame != nil {
		signal(p.nudge)
	}
	return frame
}

// Sent is the number of commands so far. A frame that has obeyed so many shows their effect.
func (p *Player) Sent() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.sent
}

// Await gives the player at most so long to answer the commands so far.
func (p *Player) Await(most time.Duration) {
	for late := time.After(most); ; {
		p.mutex.Lock()
		answered := p.answered == p.sent
		p.mutex.Unlock()
		if answered {
			return
		}
		select {
		case <-p.answer:
		case <-late:
			return
		}
	}
}

func (p *Player) send(command func()) {
	p.mutex.Lock()
	p.commands, p.sent = append(p.commands, command), p.sent+1
	p.mutex.Unlock()
	signal(p.nudge)
}

func signal(to chan struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

func (p *Player) loop() {
	defer close(p.stopped)
	for {
		p.mutex.Lock()
		commands, taken, closed := p.commands, p.waiting == nil, p.closed
		p.commands = nil
		p.mutex.Unlock()
		if closed {
			p.stopAnalysis()
			return
		}
		for _, command := range commands {
			command()
			p.obeyed++
			p.changed = true
		}
		p.work(taken)
		if !p.wantsToExplore() {
			p.rest()
		}
	}
}

func (p *Player) work(taken bool) {
	p.prepare()
	p.analyse()
	p.explore()
	p.advise()
	p.pursue()
	if p.playing && taken {
		p.advance()
	}
	if p.changed {
		p.post(p.frame())
	}
}

func (p *Player) post(frame *Frame) {
	p.changed, p.posted = false, time.Now()
	p.mutex.Lock()
	asleep := p.waiting == nil
	p.waiting, p.answered = frame, frame.Obeyed
	p.mutex.Unlock()
	signal(p.answer)
	if asleep {
		p.wake()
	}
}

// rest sleeps until there is a command, a frame is taken, or the next step is due.
func (p *Player) rest() {
	var due <-chan time.Time
	if wait := p.pace.wait(); p.playing {
		due = time.After(max(wait, 4*time.Millisecond))
	}
	select {
	case <-p.nudge:
	case <-due:
	}
}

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
	p.cautioned = false
}

func (p *Player) length() (steps int) {
	for _, run := range p.runs {
		if run.Verdict() != nil {
			steps = max(steps, run.Length())
		}
	}
	if run := p.behind(); run != nil {
		return run.Length()
	}
	return steps
}

// behind is the unfinished run that has been explored least, or nil.
func (p *Player) behind() (least *model.Run) {
	for _, run := range p.runs {
		if run.Verdict() == nil && (least == nil || run.Length() < least.Length()) {
			least = run
		}
	}
	return least
}

func (p *Player) explored() bool { return p.behind() == nil }

func (p *Player) wantsToExplore() bool {
	run := p.behind()
	return run != nil && (p.goal != nil || run.Length()-p.position < horizon/(run.Units*run.Width))
}

func (p *Player) explore() {
	if !p.wantsToExplore() {
		return
	}
	for began := time.Now(); p.wantsToExplore() && time.Since(began) < slice; {
		run := p.behind()
		run.Explore(run.Length() + 1024)
	}
	p.position = min(p.position, p.length()) // a cycle turns out to have closed earlier
	p.changed = p.changed || !p.wantsToExplore() || time.Since(p.posted) > progress
}
