package ui

import (
	"context"
	"time"

	"perceptron-lab/assets/words"
	"perceptron-lab/model/dataset"
)

// task is long work that goes on beside the window. The notice shows it, and can cancel it.
type task struct {
	title  string
	share  float64
	cancel context.CancelFunc
	done   chan struct{}
}

// work runs on a goroutine of its own, and must not touch the desk. It gives what is then to be done there.
type work func(ctx context.Context, progress dataset.Progress) (then func(), err error)

// begin starts a task, unless one is going on.
func (d *desk) begin(title string, run work) {
	if d.task != nil {
		d.refuse(words.Errorf("wait for this to finish, or cancel it: %s", d.task.title))
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	t := &task{title: title, cancel: cancel, done: make(chan struct{})}
	d.task = t
	told := time.Now()
	progress := func(share float64) {
		if time.Since(told) > 100*time.Millisecond && ctx.Err() == nil {
			told = time.Now()
			d.do(func() { t.share = share; d.refresh() })
		}
	}
	go func() {
		then, err := run(ctx, progress)
		close(t.done)
		if ctx.Err() == nil {
			d.do(d.act(func() { d.conclude(t, then, err) }))
		}
	}()
}

func (d *desk) conclude(t *task, then func(), err error) {
	if d.task != t {
		return
	}
	if d.cancelTask(); err != nil {
		d.refuse(err)
	} else {
		then()
	}
}

func (d *desk) cancelTask() {
	if d.task != nil {
		d.task.cancel()
		d.task = nil
	}
}

// endTask also waits, so that quitting leaves no half-written file behind.
func (d *desk) endTask() {
	if t := d.task; t != nil {
		d.cancelTask()
		<-t.done
	}
}
