package workspace

import (
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/launch"
)

// fakeHost stands in for the window. It notes what it is asked, and the test's goroutine runs what is posted.
type fakeHost struct {
	queue     chan func()
	shown     *State
	askedName string // under which to save
	askedWhy  error
	previewed *Import
	offered   []UnsavedWork
	clipboard string
}

func (h *fakeHost) Post(f func())                        { h.queue <- f }
func (h *fakeHost) Show(state *State)                    { h.shown = state }
func (h *fakeHost) PreviewImport(pending *Import)        { h.previewed = pending }
func (h *fakeHost) OfferUnsavedWork(found []UnsavedWork) { h.offered = found }
func (h *fakeHost) RememberPath(string)                  {}
func (h *fakeHost) SetClipboard(text string)             { h.clipboard = text }

func (h *fakeHost) AskWhereToSave(name string, reason error) {
	h.askedName = name
	h.askedWhy = reason
}

// fixture is a running program without a window.
type fixture struct {
	*Workspace
	*fakeHost
	t      *testing.T
	folder string // of its unsaved work
	quit   func()
}

func exampleFile(t *testing.T, name string) *lab.File {
	doc, err := lab.OpenExample(name)
	if err != nil {
		t.Fatal(err)
	}
	return lab.FileOf(doc)
}

func startOn(t *testing.T, example string) *fixture {
	return start(t, t.TempDir(), launch.Options{File: exampleFile(t, example)})
}

func start(t *testing.T, folder string, options launch.Options) *fixture {
	f := &fixture{t: t, folder: folder, fakeHost: &fakeHost{queue: make(chan func(), 10000)}}
	f.Workspace = New(f.fakeHost, options, folder)
	f.quit = sync.OnceFunc(f.Close)
	t.Cleanup(f.quit)
	f.Refresh()
	f.settle()
	return f
}

// restart quits, and starts the program again with no file.
func (f *fixture) restart() *fixture {
	f.quit()
	return start(f.t, f.folder, launch.Options{})
}

// kill starts the program again on the folder as it stands, with nothing done that quitting would do.
func (f *fixture) kill() *fixture {
	f.documents.autosave.Flush()
	folder := f.t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(f.folder)); err != nil {
		f.t.Fatal(err)
	}
	f.quit()
	return start(f.t, folder, launch.Options{})
}

// until runs what other goroutines have posted, until the condition holds.
func (f *fixture) until(done func() bool) {
	f.t.Helper()
	f.Poll()
	for !done() {
		select {
		case posted := <-f.queue:
			posted()
		case <-time.After(30 * time.Second):
			f.t.Fatal("the workspace never got there")
		}
		f.Poll()
	}
}

func (f *fixture) settle() {
	f.t.Helper()
	f.until(func() bool {
		frame := f.shown.Frame
		return f.shown.Task == nil && f.Playback.upToDate() && !frame.Busy && !frame.Seeking
	})
}

// do runs an action to its end.
func (f *fixture) do(action func()) {
	f.t.Helper()
	f.Do(action)
	f.settle()
}

// try is do for an action that may fail, at once or in its task.
func (f *fixture) try(action func() error) error {
	f.t.Helper()
	f.do(func() { f.Report(action()) })
	return f.shown.Err
}

func (f *fixture) must(action func() error) {
	f.t.Helper()
	if err := f.try(action); err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) doc() *lab.Document { return f.shown.Document }

func (f *fixture) seek(step int) {
	f.t.Helper()
	f.do(func() { f.Playback.Seek(step) })
}

func (f *fixture) runToEnd() { f.seek(lab.EndOfRun) }

func (f *fixture) set(name, value string) {
	f.t.Helper()
	f.must(func() error { return f.Editor.Set(name, value) })
}

func (f *fixture) addPoint(point ...float64) {
	f.do(func() { f.Editor.setPoints(dataset.Add(f.doc().Data, point, 1)) })
}

func (f *fixture) openExample(name string) {
	f.t.Helper()
	f.must(func() error { return f.Opener.OpenExample(name) })
}

func (f *fixture) openPath(path string) error {
	return f.try(func() error { return f.Opener.OpenPath(path) })
}

func (f *fixture) saveAs(path string) {
	f.t.Helper()
	f.must(func() error { return f.Saver.SaveAs(path) })
}

// preview pastes a table, and gives the Import if it is asked about.
func (f *fixture) preview(table string) *Import {
	f.t.Helper()
	f.previewed = nil
	f.must(func() error { return f.Opener.Paste(table) })
	return f.previewed
}

func (f *fixture) pasteTable(table string) {
	f.t.Helper()
	if pending := f.preview(table); pending != nil {
		f.do(pending.Open)
	}
}

func (f *fixture) typeAnswers(text string) { f.do(func() { f.Checker.SetAnswers(text) }) }

// unsavedWork is all that File, Unsaved work offers.
func (f *fixture) unsavedWork() (files []*lab.File) {
	f.documents.autosave.Flush()
	for _, entry := range f.documents.autosave.List() {
		file, err := entry.Read()
		if err != nil {
			f.t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(i18n.ErrorText(err), want) {
		t.Errorf("the error is %v, without %q", err, want)
	}
}

func readLab(t *testing.T, path string) *lab.File {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := lab.Decode(content)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
