package autosave

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
)

// mostShelved is how much work the shelf holds before the oldest goes.
const mostShelved = 200

// shelve names the file after the work, so that the same work is there only once, at whatever step and zoom.
func (k *Keeper) shelve(work *lab.File, text []byte) error {
	bare := lab.File{Cursor: lab.Cursor{Document: work.Document}, Answers: work.Answers, View: &lab.View{Letter: work.Letter()}}
	content, err := bare.Encode()
	if err != nil {
		return err
	}
	sum := sha256.Sum256(content)
	path := filepath.Join(k.folder, fmt.Sprintf("%s%x%s", Shelved, sum[:16], lab.Extension))
	if err := atomicfile.WriteBytes(context.Background(), path, text); err != nil {
		return err
	}
	shelved := slices.DeleteFunc(k.Left(), func(l Left) bool { return !l.is(Shelved) })
	for _, old := range shelved[min(len(shelved), mostShelved):] {
		_ = os.Remove(old.path) // another window may have been first
	}
	return nil
}

// Left is work that no window has.
type Left struct {
	Time time.Time
	Size int64
	path string
}

func (l Left) is(kind Kind) bool { return strings.HasPrefix(filepath.Base(l.path), string(kind)) }

// WasOpen reports whether it was a window's own work when that window went.
func (l Left) WasOpen() bool { return l.is(Open) }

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

// Read gives the work, and leaves it where it is.
func (l Left) Read() (*lab.File, error) {
	content, err := dataset.Load(l.path)
	if err != nil {
		return nil, err
	}
	return lab.Decode(content)
}

// Left lists it, the newest first.
func (k *Keeper) Left() (all []Left) {
	entries, _ := os.ReadDir(k.folder) // until something is kept there is no folder
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || filepath.Ext(entry.Name()) != lab.Extension {
			continue
		}
		left := Left{info.ModTime(), info.Size(), filepath.Join(k.folder, entry.Name())}
		if left.is(Shelved) || isFree(left.path) {
			all = append(all, left)
		}
	}
	slices.SortFunc(all, func(a, b Left) int { return b.Time.Compare(a.Time) })
	return all
}

func isFree(path string) bool {
	lock := lockOf(path)
	free, _ := lock.TryLock()
	if free {
		release(lock)
	}
	return free
}

// Take claims such work for this window. It stays on the shelf until the
// window has kept it and calls Remove, so that there is no instant at which a crash would lose it.
func (k *Keeper) Take(left Left) (Left, error) {
	taken := left
	taken.path = k.newPath(Shelved)
	return taken, os.Rename(left.path, taken.path) // of two windows, only one succeeds
}
