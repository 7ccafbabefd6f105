// Package keeper keeps a copy of unsaved work, so that it comes back after a crash or a quit.
//
// Each window has a lab file of its own in one folder, and holds a lock on it
// while it lives. A file whose lock is free was left by a window that has gone.
package keeper

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
)

const (
	pause       = 300 * time.Millisecond // between writes, so that a drag makes few
	openPrefix  = "open-"
	shelfPrefix = "shelved-"
	mostShelved = 20
)

// Keeper writes on a goroutine of its own.
type Keeper struct {
	folder, own string
	lock        *flock.Flock
	failed      func(error)

	mutex   sync.Mutex
	latest  *lab.File
	changed bool
	shelf   []*lab.File
	nudge   chan struct{}
	closing chan struct{}
	stopped chan struct{}
}

// Start calls failed, from its goroutine, when a copy cannot be written.
func Start(folder string, failed func(error)) *Keeper {
	k := &Keeper{folder: folder, failed: failed, nudge: make(chan struct{}, 1), closing: make(chan struct{}), stopped: make(chan struct{})}
	k.own = filepath.Join(folder, openPrefix+rand.Text()+lab.Extension)
	k.lock = lockOf(k.own)
	go func() {
		defer close(k.stopped)
		for range k.nudge {
			k.flush()
			select {
			case <-time.After(pause):
			case <-k.closing:
			}
		}
	}()
	return k
}

func lockOf(path string) *flock.Flock { return flock.New(path + ".lock") }

func (k *Keeper) change(how func()) {
	k.mutex.Lock()
	how()
	k.mutex.Unlock()
	select {
	case k.nudge <- struct{}{}:
	default:
	}
}

// Keep says what the unsaved work now is, or with nil that there is none.
func (k *Keeper) Keep(work *lab.File) { k.change(func() { k.latest, k.changed = work, true }) }

// Shelve keeps work that the window is leaving for other work.
func (k *Keeper) Shelve(work *lab.File) { k.change(func() { k.shelf = append(k.shelf, work) }) }

// Close writes what is left, and lets another window have it.
func (k *Keeper) Close() {
	close(k.nudge)
	close(k.closing)
	<-k.stopped
	release(k.lock)
}

func release(lock *flock.Flock) {
	_ = lock.Close()           // the system frees it at exit in any case
	_ = os.Remove(lock.Path()) // there may never have been one
}

func (k *Keeper) flush() {
	k.mutex.Lock()
	latest, changed, shelf := k.latest, k.changed, k.shelf
	k.changed, k.shelf = false, nil
	k.mutex.Unlock()
	for _, work := range shelf {
		k.write(work, filepath.Join(k.folder, shelfPrefix+rand.Text()+lab.Extension))
		shelved := slices.DeleteFunc(k.Left(), func(l Left) bool { return l.WasOpen })
		for _, old := range shelved[min(len(shelved), mostShelved):] {
			_ = os.Remove(old.path) // another window may have been first
		}
	}
	if latest == nil && changed {
		_ = os.Remove(k.own) // there may be none
	} else if changed {
		k.write(latest, k.own)
	}
}

func (k *Keeper) claim() error {
	if err := os.MkdirAll(k.folder, 0o700); err != nil {
		return err
	}
	return k.lock.Lock()
}

func (k *Keeper) write(work *lab.File, path string) {
	err := k.claim()
	if err == nil {
		err = work.Save(context.Background(), path)
	}
	if err != nil {
		k.failed(err)
	}
}

// Left is work that no window has.
type Left struct {
	Time    time.Time
	WasOpen bool // when its window went; or else it was left for other work
	path    string
}

// Title is read from the head of the file, as the rest may be large. It is empty if that fails.
func (l Left) Title() (title string) {
	file, err := os.Open(l.path)
	if err != nil {
		return ""
	}
	defer file.Close()
	for head := json.NewDecoder(io.LimitReader(file, 4096)); ; {
		if token, err := head.Token(); err != nil || token == "title" {
			_ = head.Decode(&title)
			return title
		}
	}
}

// Left lists it, the newest first.
func (k *Keeper) Left() (all []Left) {
	entries, _ := os.ReadDir(k.folder) // until something is kept there is no folder
	for _, entry := range entries {
		path := filepath.Join(k.folder, entry.Name())
		info, err := entry.Info()
		if err != nil || filepath.Ext(path) != lab.Extension {
			continue
		}
		lock := lockOf(path)
		if free, _ := lock.TryLock(); free {
			release(lock)
			all = append(all, Left{info.ModTime(), strings.HasPrefix(entry.Name(), openPrefix), path})
		}
	}
	slices.SortFunc(all, func(a, b Left) int { return b.Time.Compare(a.Time) })
	return all
}

// Take reads such work. It stays on the shelf, so that there is no instant at which a crash would lose it.
func (k *Keeper) Take(left Left) (*lab.File, error) {
	shelved := filepath.Join(k.folder, shelfPrefix+rand.Text()+lab.Extension)
	if err := os.Rename(left.path, shelved); err != nil { // of two windows, only one succeeds
		return nil, err
	}
	content, err := dataset.Load(shelved)
	if err != nil {
		return nil, err
	}
	return lab.Decode(content)
}
