// Package autosave keeps a copy of unsaved work, so that it comes back after a crash or a quit.
//
// Each window has lab files of its own in one folder, and holds a lock on them
// while it lives. A file whose lock is free was left by a window that has gone.
// Work that a window leaves for other work goes on a shelf in the same folder.
package autosave

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/lab"
)

const pause = 300 * time.Millisecond // between writes, so that a drag makes few

// Kind is what a file in the folder holds. It begins the file's name.
type Kind string

// The kinds.
const (
	Open    Kind = "open-"    // a window's own work
	Lesson  Kind = "lesson-"  // what was done on a lesson's page, while that work waits
	Shelved Kind = "shelved-" // work that other work replaced
)

// Keeper writes on a goroutine of its own.
type Keeper struct {
	folder string
	locks  map[Kind]*flock.Flock // on the window's own files
	failed func(error)

	mutex   sync.Mutex
	jobs    []job
	writing sync.Mutex // held while jobs are done
	nudge   chan struct{}
	closing chan struct{}
	stopped chan struct{}
}

// job writes work, or without any removes a file. Jobs are done in order,
// so that no copy is removed before the one that takes its place is written.
type job struct {
	kind Kind
	work *lab.File
	path string // empty for the shelf, where the work decides it
}

// Start calls failed, from its goroutine, when a copy cannot be written.
func Start(folder string, failed func(error)) *Keeper {
	k := &Keeper{folder: folder, failed: failed, nudge: make(chan struct{}, 1), closing: make(chan struct{}), stopped: make(chan struct{})}
	k.locks = map[Kind]*flock.Flock{Open: lockOf(k.newPath(Open)), Lesson: lockOf(k.newPath(Lesson))}
	go func() {
		defer close(k.stopped)
		for {
			select {
			case <-k.nudge:
				k.Flush()
			case <-k.closing:
				return
			}
			select {
			case <-time.After(pause):
			case <-k.closing:
			}
		}
	}()
	return k
}

func (k *Keeper) newPath(kind Kind) string {
	return filepath.Join(k.folder, string(kind)+rand.Text()+lab.Extension)
}

const lockSuffix = ".lock"

func lockOf(path string) *flock.Flock { return flock.New(path + lockSuffix) }

func release(lock *flock.Flock) {
	_ = lock.Close()           // the system frees it at exit in any case
	_ = os.Remove(lock.Path()) // there may never have been one
}

func (k *Keeper) add(j job) {
	k.mutex.Lock()
	if last := len(k.jobs) - 1; last >= 0 && j.path != "" && k.jobs[last].path == j.path {
		k.jobs = k.jobs[:last] // it would be replaced at once
	}
	k.jobs = append(k.jobs, j)
	k.mutex.Unlock()
	select {
	case k.nudge <- struct{}{}:
	default:
	}
}

// Keep says what the window's unsaved work of a kind now is, or with nil that there is none.
func (k *Keeper) Keep(kind Kind, work *lab.File) {
	k.add(job{kind, work, strings.TrimSuffix(k.locks[kind].Path(), lockSuffix)})
}

// Shelve keeps work that the window is leaving for other work.
func (k *Keeper) Shelve(work *lab.File) { k.add(job{kind: Shelved, work: work}) }

// Remove drops work that was taken, once all that was asked before has been written.
func (k *Keeper) Remove(taken Left) { k.add(job{kind: Shelved, path: taken.path}) }

// Close writes what is left, and lets another window have it.
func (k *Keeper) Close() {
	close(k.closing)
	<-k.stopped
	k.Flush()
	for _, lock := range k.locks {
		release(lock)
	}
}

// Flush does the jobs now. After one that fails, the rest wait for the next try.
func (k *Keeper) Flush() {
	k.writing.Lock()
	defer k.writing.Unlock()
	k.mutex.Lock()
	jobs := k.jobs
	k.jobs = nil
	k.mutex.Unlock()
	for i, j := range jobs {
		if err := k.do(j); err != nil {
			k.mutex.Lock()
			k.jobs = append(jobs[i:], k.jobs...)
			k.mutex.Unlock()
			k.failed(err)
			return
		}
	}
}

func (k *Keeper) do(j job) error {
	if j.work == nil {
		_ = os.Remove(j.path) // there may be none
		return nil
	}
	text, err := j.work.Encode()
	if err != nil {
		k.failed(err) // it is too large, and would be the next time too
		return nil
	}
	if err := os.MkdirAll(k.folder, 0o700); err != nil {
		return err
	}
	if j.kind == Shelved {
		return k.shelve(j.work, text)
	}
	if err := k.locks[j.kind].Lock(); err != nil {
		return err
	}
	return atomicfile.WriteBytes(context.Background(), j.path, text)
}
