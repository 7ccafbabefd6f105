package ui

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

// ifChanged is what to do when the file to be written holds something that this window did not put there.
type ifChanged bool

const (
	askFirst ifChanged = false
	replace  ifChanged = true // the user has said so; what it held goes under Unsaved work
)

func (d *desk) save() {
	if path := d.origin().path; path != "" {
		d.saveTo(path, askFirst)
	} else {
		d.saveAs()
	}
}

func (d *desk) saveAs() { d.askToSave(d.baseName()) }

func (d *desk) askToSave(name string) *form {
	return d.askPath(i18n.T("Save as"), name, func(string) string { return lab.Extension }, nil, func(path string) error {
		if d.task != nil {
			return d.task.errBusy()
		}
		d.saveTo(path, replace)
		return nil
	})
}

// baseName suggests a name for a file.
func (d *desk) baseName() string {
	name := d.doc.Source.Title
	if path := d.origin().path; path != "" {
		name = filepath.Base(path)
	} else if example := d.doc.Source.Example; example != nil {
		name = example.Name
	}
	return cmp.Or(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, strings.TrimSuffix(name, filepath.Ext(name))), "lab")
}

func (d *desk) saveTo(path string, changed ifChanged) {
	file, own := d.file(), d.origin()
	known := own.stamp
	d.beginWriting(func(ctx context.Context, _ dataset.Progress) (func(), error) {
		text, err := file.Encode()
		if err != nil {
			return nil, err
		}
		if theirs, err := dataset.Load(path); err == nil && lab.ChecksumOf(theirs) != known {
			if changed == askFirst {
				return func() { d.askToKeepBoth(path) }, nil
			}
			d.shelveFile(path, theirs)
		}
		file.Path, file.Checksum = path, lab.ChecksumOf(text)
		return func() {
			file.Answers = own.answers
			*own = *originOf(file)
			d.news = i18n.T("Saved as %s", path)
			d.remember(path)
		}, atomicfile.WriteBytes(ctx, path, text)
	})
}

// shelveFile keeps what a lab file held, before it is replaced.
func (d *desk) shelveFile(path string, content []byte) {
	if old, err := lab.Decode(content); err == nil {
		old.Source.Title = filepath.Base(path)
		d.keeper.Archive(old)
		d.keeper.Flush()
	}
}

func (d *desk) askToKeepBoth(path string) {
	d.remember(path) // so that its folder is offered
	f := d.askToSave(freeName(path))
	f.report(i18n.Errorf("another window or program has changed %s since you opened it. To keep both, save yours under this new name", filepath.Base(path)))
}

// freeName is a name like that of a file, which no file in its folder has yet.
func freeName(path string) string {
	for number := 2; ; number++ {
		other := fmt.Sprintf("%s %d", strings.TrimSuffix(path, filepath.Ext(path)), number)
		if _, err := os.Stat(other + lab.Extension); err != nil {
			return filepath.Base(other)
		}
	}
}
