package player

import (
	"sync"
	"time"
)

// mailbox is all that the player shares with other goroutines: a queue of commands one way, and one frame the other.
type mailbox struct {
	frameReady func()
	forPlayer  chan struct{} // there is a command, or the frame has been taken
	posted     chan struct{} // there is a new frame

	mutex    sync.Mutex
	commands []func()
	sent     int    // commands so far
	answered int    // those whose effect the last frame shows
	frame    *Frame // nil once it is taken
	closed   bool
}

func newMailbox(first *Frame, frameReady func()) *mailbox {
	return &mailbox{
		frameReady: frameReady,
		forPlayer:  make(chan struct{}, 1),
		posted:     make(chan struct{}, 1),
		frame:      first,
	}
}

// signal never waits: a signal that has not been received yet serves for this one too.
func signal(to chan struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

func (m *mailbox) send(command func()) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.commands = append(m.commands, command)
	m.sent++
	signal(m.forPlayer)
}

func (m *mailbox) close() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.closed = true
	signal(m.forPlayer)
}

// receive empties the queue of commands.
func (m *mailbox) receive() (commands []func(), frameTaken, closed bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	commands = m.commands
	m.commands = nil
	return commands, m.frame == nil, m.closed
}

// post replaces any frame that has not been taken.
func (m *mailbox) post(frame *Frame) {
	m.mutex.Lock()
	wasEmpty := m.frame == nil
	m.frame = frame
	m.answered = frame.CommandsDone
	m.mutex.Unlock()
	signal(m.posted)
	if wasEmpty {
		m.frameReady()
	}
}

func (m *mailbox) takeFrame() *Frame {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	frame := m.frame
	if frame != nil {
		m.frame = nil
		signal(m.forPlayer)
	}
	return frame
}

func (m *mailbox) commandsSent() int {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.sent
}

func (m *mailbox) allAnswered() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.answered == m.sent
}

func (m *mailbox) await(timeout time.Duration) {
	late := time.After(timeout)
	for !m.allAnswered() {
		select {
		case <-m.posted:
		case <-late:
			return
		}
	}
}
