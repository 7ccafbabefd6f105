package autosave

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
)

// Entry is work in the folder that no window has.
type Entry struct {
	Time time.Time
	Size int64
	path string
}

func (e Entry) is(kind Kind) bool { return strings.HasPrefix(filepath.Base(e.path), string(kind)) }

// WasOpen reports whether it was a window's own work when that window went.
func (e Entry) WasOpen() bool { return e.is(Open) }

// Title is read from the head of the file, as the rest may be large. It is empty if that fails.
func (e Entry) Title() (title string) {
	file, err := os.Open(e.path)
	if err != nil {
		return ""
	}
	defer file.Close()
	head := json.NewDecoder(io.LimitReader(file, 4096))
	for {
		token, err := head.Token()
		if err != nil {
			return ""
		}
		if token == "title" {
			_ = head.Decode(&title) // which leaves it empty if it fails
			return title
		}
	}
}

// Read gives the work, and leaves it where it is.
func (e Entry) Read() (*lab.File, error) {
	content, err := dataset.Load(e.path)
	if err != nil {
		return nil, err
	}
	return lab.Decode(content)
}

// List gives all such work, the newest first.
func (s *Store) List() (entries []Entry) {
	files, _ := os.ReadDir(s.folder) // until something is kept there is no folder
	for _, file := range files {
		info, err := file.Info()
		if err != nil || filepath.Ext(file.Name()) != lab.Extension {
			continue
		}
		entry := Entry{Time: info.ModTime(), Size: info.Size(), path: filepath.Join(s.folder, file.Name())}
		if entry.is(archived) || isUnlocked(entry.path) {
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return b.Time.Compare(a.Time) })
	return entries
}

func isUnlocked(path string) bool {
	lock := lockOf(path)
	free, _ := lock.TryLock()
	if free {
		release(lock)
	}
	return free
}

// Claim takes such work for this window. It stays in the archive until the window has made
// its own copy and calls Remove, so that there is no instant at which a crash would lose it.
func (s *Store) Claim(entry Entry) (Entry, error) {
	claimed := entry
	claimed.path = s.newPath(archived)
	return claimed, os.Rename(entry.path, claimed.path) // of two windows, only one succeeds
}
