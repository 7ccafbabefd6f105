package ui

import (
	"context"
	"time"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// task is long work that goes on beside the window. The notice shows it, and can cancel it.
type task struct {
	title    string
	share    float64
	writes   bool // a file, so quitting waits for it
	thenQuit bool
	cancel   context.CancelFunc
	done     chan struct{}

	// What the work gave, once it is done.
	then func()
	err  error
}

func (t *task) errBusy() error {
	return i18n.Errorf("wait for this to finish, or cancel it: %s", t.title)
}

// work runs on a goroutine of its own, and must not touch the desk. It gives what is then to be done there.
type work func(ctx context.Context, progress dataset.Progress) (then func(), err error)

// begin starts a task, unless one is going on.
func (d *desk) begin(title string, run work) { d.start(&task{title: title}, run) }

// beginWriting is begin for a task that writes a file.
func (d *desk) beginWriting(run work) { d.start(&task{title: i18n.T("Saving"), writes: true}, run) }

func (d *desk) start(t *task, run work) {
	if d.task != nil {
		d.refuse(d.task.errBusy())
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel, t.done = cancel, make(chan struct{})
	d.task = t
	told := time.Now()
	progress := func(share float64) {
		if time.Since(told) > 100*time.Millisecond && ctx.Err() == nil {
			told = time.Now()
			d.do(func() { t.share = share; d.refresh() })
		}
	}
	go func() {
		t.then, t.err = run(ctx, progress)
		close(t.done)
		if ctx.Err() == nil {
			d.do(d.act(func() { d.conclude(t) }))
		}
	}()
}

func (d *desk) conclude(t *task) {
	if d.task != t {
		return
	}
	d.cancelTask()
	if t.err != nil {
		d.refuse(t.err)
		return
	}
	t.then()
	if t.thenQuit && !d.inDialog() {
		d.window.Close()
	}
}

func (d *desk) cancelTask() {
	if d.task != nil {
		d.task.cancel()
		d.task = nil
	}
}

// quit closes the window once any file has been written. If that fails, it stays open to say so.
func (d *desk) quit() {
	d.window.Canvas().Unfocus() // which takes the value of a half-typed field
	if d.task != nil && d.task.writes {
		d.task.thenQuit = true
		return
	}
	d.window.Close()
}

// endTask is for a program that is being ended from outside. It gives a file some time to be written, and leaves none half written.
func (d *desk) endTask() {
	const patience = 20 * time.Second
	t := d.task
	if t == nil {
		return
	}
	if t.writes {
		select {
		case <-t.done:
			t.thenQuit = false
			d.conclude(t)
		case <-time.After(patience):
		}
	}
	d.cancelTask()
	<-t.done
}
