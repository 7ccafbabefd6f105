package workspace

import (
	"context"
	"time"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// Tasks does long work on another goroutine, one piece at a time.
type Tasks struct {
	loop    eventLoop
	current *task // or nil
}

// eventLoop is how another goroutine gets back to the workspace's.
type eventLoop interface {
	doLater(action func() error)
	updateLater(change func())
}

// TaskProgress is how far the long work has come.
type TaskProgress struct {
	Title string
	Share float64 // from 0 to 1
}

// taskFunc runs on a goroutine of its own, and must not touch the workspace.
// It gives the function that is to be run there if it succeeds.
type taskFunc func(ctx context.Context, progress dataset.Progress) (finish func(), err error)

type task struct {
	TaskProgress
	writesFile bool
	onSuccess  func() // or nil
	cancel     context.CancelFunc
	done       chan struct{}

	// What its taskFunc gave, once done is closed.
	finish func()
	err    error
}

// start begins a task, unless one is going on.
func (t *Tasks) start(title string, run taskFunc) error {
	return t.launch(&task{TaskProgress: TaskProgress{Title: title}}, run)
}

// startWriting is start for a task that writes a file.
func (t *Tasks) startWriting(run taskFunc) error {
	return t.launch(&task{TaskProgress: TaskProgress{Title: i18n.T("Saving")}, writesFile: true}, run)
}

func (t *Tasks) launch(next *task, run taskFunc) error {
	if t.current != nil {
		return i18n.Errorf("wait for this to finish, or cancel it: %s", t.current.Title)
	}
	ctx, cancel := context.WithCancel(context.Background())
	next.cancel = cancel
	next.done = make(chan struct{})
	t.current = next

	reported := time.Now()
	progress := func(share float64) {
		if time.Since(reported) > 100*time.Millisecond && ctx.Err() == nil {
			reported = time.Now()
			t.loop.updateLater(func() { next.Share = share })
		}
	}
	go func() {
		next.finish, next.err = run(ctx, progress)
		close(next.done)
		if ctx.Err() == nil {
			t.loop.doLater(func() error { return t.conclude(next) })
		}
	}()
	return nil
}

func (t *Tasks) conclude(ended *task) error {
	if t.current != ended {
		return nil // it was cancelled as it ended
	}
	t.Cancel()
	if ended.err != nil {
		return ended.err
	}
	ended.finish()
	if ended.onSuccess != nil {
		ended.onSuccess()
	}
	return nil
}

// Cancel stops the task, if there is one.
func (t *Tasks) Cancel() {
	if t.current != nil {
		t.current.cancel()
		t.current = nil
	}
}

// IsWriting reports whether a file is being written.
func (t *Tasks) IsWriting() bool { return t.current != nil && t.current.writesFile }

// OnSuccess has a function called when the task that is going on ends, unless it fails or is cancelled.
func (t *Tasks) OnSuccess(then func()) { t.current.onSuccess = then }

func (t *Tasks) progress() *TaskProgress {
	if t.current == nil {
		return nil
	}
	return new(t.current.TaskProgress)
}

// close gives a file some time to be written, and leaves none half written.
func (t *Tasks) close() {
	const patience = 20 * time.Second
	last := t.current
	if last == nil {
		return
	}
	if last.writesFile {
		select {
		case <-last.done:
			last.onSuccess = nil
			_ = t.conclude(last) // there is no window to say so, and the work still counts as unsaved
		case <-time.After(patience):
		}
	}
	t.Cancel()
	<-last.done
}
