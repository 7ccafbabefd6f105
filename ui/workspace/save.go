package workspace

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// Saver writes the open work to a lab file.
type Saver struct {
	host      Host
	documents *documents
	tasks     *Tasks
	status    *status
}

// onConflict is what to do when the file to be written holds something that this window did not put there.
type onConflict bool

const (
	askFirst  onConflict = false
	overwrite onConflict = true
)

// Save begins to write the work's own file. If it has none, or someone else has changed that, it asks for a name.
func (s *Saver) Save() error {
	path := s.documents.origin().path
	if path == "" {
		s.host.AskWhereToSave(s.SuggestedName(), nil)
		return nil
	}
	return s.write(path, askFirst)
}

// SaveAs begins to write a file that the user has named. Any other work in that goes under Unsaved work.
func (s *Saver) SaveAs(path string) error { return s.write(path, overwrite) }

// SuggestedName is a name for a file of this work, without an extension.
func (s *Saver) SuggestedName() string {
	source := s.documents.current.Source
	name := source.Title
	if path := s.documents.origin().path; path != "" {
		name = filepath.Base(path)
	} else if source.Example != nil {
		name = source.Example.Name
	}
	allowed := func(letter rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, letter) {
			return '-'
		}
		return letter
	}
	return cmp.Or(strings.Map(allowed, withoutExtension(name)), "lab")
}

func withoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

func (s *Saver) write(path string, conflict onConflict) error {
	file := s.documents.file()
	own := s.documents.origin()
	known := own.checksum
	return s.tasks.startWriting(func(ctx context.Context, _ dataset.Progress) (func(), error) {
		text, err := file.Encode()
		if err != nil {
			return nil, err
		}
		if theirs, err := dataset.Load(path); err == nil && lab.ChecksumOf(theirs) != known {
			if conflict == askFirst {
				return func() { s.askToKeepBoth(path) }, nil
			}
			s.archiveFile(path, theirs)
		}
		if err := atomicfile.WriteBytes(ctx, path, text); err != nil {
			return nil, err
		}
		file.Path = path
		file.Checksum = lab.ChecksumOf(text)
		return func() {
			file.Answers = own.answers // they are not in the file, and stay in the window
			*own = *originOf(file)
			s.status.message = i18n.T("Saved as %s", path)
			s.host.RememberPath(path)
		}, nil
	})
}

// archiveFile keeps what a lab file held, before it is replaced. It may be called from any goroutine.
func (s *Saver) archiveFile(path string, content []byte) {
	old, err := lab.Decode(content)
	if err != nil {
		return // it is not work that could be opened again
	}
	old.Source.Title = filepath.Base(path)
	s.documents.autosave.Archive(old)
	s.documents.autosave.Flush()
}

func (s *Saver) askToKeepBoth(path string) {
	s.host.RememberPath(path) // so that its folder is offered
	reason := i18n.Errorf("another window or program has changed %s since you opened it. "+
		"To keep both, save yours under this new name", filepath.Base(path))
	s.host.AskWhereToSave(freeName(path), reason)
}

// freeName is a name like that of a file, which no file in its folder has yet.
func freeName(path string) string {
	for number := 2; ; number++ {
		other := fmt.Sprintf("%s %d", withoutExtension(path), number)
		if _, err := os.Stat(other + lab.Extension); err != nil {
			return filepath.Base(other)
		}
	}
}
