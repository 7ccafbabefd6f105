// Package autosave keeps a copy of unsaved work, so that it comes back after a crash or a quit.
//
// Each window has lab files of its own in one folder, and holds a lock on them
// while it lives. A file whose lock is free was left by a window that has gone.
// Work that a window leaves for other work is archived in the same folder.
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
	Open     Kind = "open-"    // a window's own work
	Lesson   Kind = "lesson-"  // what was done on a lesson's page, while that work waits
	archived Kind = "shelved-" // work that other work replaced
)

// Store is one window's access to the folder. It writes on a goroutine of its own.
type Store struct {
	folder string
	locks  map[Kind]*flock.Flock // on the window's own files
	failed func(error)

	mutex   sync.Mutex // guards jobs
	jobs    []job
	writing sync.Mutex // held while jobs are done
	hasJobs chan struct{}
	closing chan struct{}
	stopped chan struct{}
}

// job writes work, or without any removes a file. Jobs are done in order,
// so that no copy is removed before the one that takes its place is written.
type job struct {
	kind Kind
	work *lab.File
	path string // empty for work to be archived, which decides its own
}

// Start calls failed, from its goroutine, when a copy cannot be written.
func Start(folder string, failed func(error)) *Store {
	s := &Store{
		folder:  folder,
		failed:  failed,
		hasJobs: make(chan struct{}, 1),
		closing: make(chan struct{}),
		stopped: make(chan struct{}),
	}
	s.locks = map[Kind]*flock.Flock{Open: lockOf(s.newPath(Open)), Lesson: lockOf(s.newPath(Lesson))}
	go s.loop()
	return s
}

func (s *Store) loop() {
	defer close(s.stopped)
	for {
		select {
		case <-s.hasJobs:
			s.Flush()
		case <-s.closing:
			return
		}
		select {
		case <-time.After(pause):
		case <-s.closing:
		}
	}
}

func (s *Store) newPath(kind Kind) string {
	return filepath.Join(s.folder, string(kind)+rand.Text()+lab.Extension)
}

const lockSuffix = ".lock"

func lockOf(path string) *flock.Flock { return flock.New(path + lockSuffix) }

func release(lock *flock.Flock) {
	_ = lock.Close()           // the system frees it at exit in any case
	_ = os.Remove(lock.Path()) // there may never have been one
}

func (s *Store) add(j job) {
	s.mutex.Lock()
	if last := len(s.jobs) - 1; last >= 0 && j.path != "" && s.jobs[last].path == j.path {
		s.jobs = s.jobs[:last] // it would be replaced at once
	}
	s.jobs = append(s.jobs, j)
	s.mutex.Unlock()
	select {
	case s.hasJobs <- struct{}{}:
	default:
	}
}

// Put says what the window's unsaved work of a kind is, or with nil that there is none.
func (s *Store) Put(kind Kind, work *lab.File) {
	path := strings.TrimSuffix(s.locks[kind].Path(), lockSuffix)
	s.add(job{kind: kind, work: work, path: path})
}

// Archive keeps work that the window is leaving for other work.
func (s *Store) Archive(work *lab.File) { s.add(job{kind: archived, work: work}) }

// Remove drops work that was claimed, once all that was asked before has been written.
func (s *Store) Remove(claimed Entry) { s.add(job{kind: archived, path: claimed.path}) }

// Close writes what is left, and lets another window have it.
func (s *Store) Close() {
	close(s.closing)
	<-s.stopped
	s.Flush()
	for _, lock := range s.locks {
		release(lock)
	}
}

// Flush does the jobs at once. After one that fails, the rest wait for the next try.
func (s *Store) Flush() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mutex.Lock()
	jobs := s.jobs
	s.jobs = nil
	s.mutex.Unlock()
	for i, j := range jobs {
		if err := s.do(j); err != nil {
			s.mutex.Lock()
			s.jobs = append(jobs[i:], s.jobs...)
			s.mutex.Unlock()
			s.failed(err)
			return
		}
	}
}

func (s *Store) do(j job) error {
	if j.work == nil {
		_ = os.Remove(j.path) // there may be none
		return nil
	}
	text, err := j.work.Encode()
	if err != nil {
		s.failed(err) // it is too large, and would be the next time too
		return nil
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	if j.kind == archived {
		return s.archive(text, j.work.Letter())
	}
	if err := s.locks[j.kind].Lock(); err != nil {
		return err
	}
	return atomicfile.WriteBytes(context.Background(), j.path, text)
}
