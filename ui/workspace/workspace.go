// Package workspace is everything that the window knows and can do, with no widgets.
//
// Flow is one way. An event calls Do with an action of one of the Workspace's parts. The action changes the
// document or commands the player, the player answers with a frame, and the Host is given a State to show.
// Unless a comment says otherwise, all of it belongs to the one goroutine on which the Host runs things.
package workspace

import (
	"time"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/autosave"
	"perceptron-lab/ui/launch"
)

// Host is the window, as the workspace sees it.
type Host interface {
	// Post runs a function on the workspace's goroutine. Any goroutine may call it.
	Post(f func())
	// Show is called after each change.
	Show(state *State)

	// AskWhereToSave suggests a name for Saver.SaveAs. The reason for asking may be nil.
	AskWhereToSave(name string, reason error)
	// PreviewImport asks how a table is meant.
	PreviewImport(pending *Import)
	// OfferUnsavedWork asks which work Recovery.Restore is to bring back.
	OfferUnsavedWork(found []UnsavedWork)
	// RememberPath notes a file that has been opened or saved.
	RememberPath(path string)
	// SetClipboard copies a text.
	SetClipboard(text string)
}

// Workspace joins the parts, each of which has the actions for one job.
type Workspace struct {
	Playback  *Playback
	View      *View
	Editor    *Editor
	Lessons   *Lessons
	Predictor *Predictor
	Checker   *Checker
	Opener    *Opener
	Saver     *Saver
	Recovery  *Recovery
	Exporter  *Exporter
	Tasks     *Tasks

	host      Host
	documents *documents
	status    *status
}

// status is what the last action came to.
type status struct {
	err     error  // why it was not done
	message string // or what it did, if that needs saying
}

// New makes a workspace, which keeps copies of unsaved work in a folder. Nothing is shown until Refresh.
func New(host Host, options launch.Options, autosaveFolder string) *Workspace {
	file := options.File
	if file == nil {
		file = lab.FileOf(firstExample())
	}
	w := &Workspace{host: host, status: &status{message: remarksOn(file.Document)}}
	w.Playback = newPlayback(file.Document, w.frameReady)
	w.View = newView(w.Playback)
	w.documents = &documents{
		playback: w.Playback,
		view:     w.View,
		autosave: autosave.Start(autosaveFolder, w.autosaveFailed),
		current:  file.Document,
		origins:  map[*lab.Source]*origin{file.Source: originOf(file)},
	}
	if options.Unsaved {
		w.documents.origin().saved = nil
	}
	w.makeParts()
	w.showOtherPoints()
	w.Playback.load(file.Cursor)

	if options.File == nil && options.Path == "" {
		w.Report(w.Recovery.resume())
	} else {
		w.Recovery.mention()
	}
	if options.Path != "" {
		w.Report(w.Opener.OpenPath(options.Path))
	}
	return w
}

func (w *Workspace) makeParts() {
	w.Tasks = &Tasks{loop: w}
	w.Editor = &Editor{documents: w.documents, playback: w.Playback, view: w.View, status: w.status}
	w.Lessons = &Lessons{documents: w.documents, playback: w.Playback, view: w.View}
	w.Predictor = &Predictor{playback: w.Playback}
	w.Checker = &Checker{documents: w.documents, playback: w.Playback, tasks: w.Tasks, status: w.status}
	w.Opener = &Opener{host: w.host, documents: w.documents, lessons: w.Lessons, tasks: w.Tasks, status: w.status}
	w.Saver = &Saver{host: w.host, documents: w.documents, tasks: w.Tasks, status: w.status}
	w.Recovery = &Recovery{
		host: w.host, documents: w.documents, opener: w.Opener, view: w.View, tasks: w.Tasks, status: w.status,
	}
	w.Exporter = &Exporter{
		host: w.host, documents: w.documents, playback: w.Playback, view: w.View, tasks: w.Tasks, status: w.status,
	}
}

func firstExample() *lab.Document {
	doc, err := lab.OpenExample(lab.Examples()[0].Name)
	if err != nil {
		panic(err) // the examples are built in, and tested
	}
	return doc
}

// Close ends the workspace's goroutines, and leaves a copy of any unsaved work.
func (w *Workspace) Close() {
	w.Tasks.close()
	w.Lessons.Leave()
	w.Playback.player.Close()
	w.documents.backUp()
	w.documents.autosave.Close()
}

// Do runs what the user has asked for, and shows its effect in place of the last error or message.
func (w *Workspace) Do(action func()) {
	w.ClearStatus()
	action()
	w.Playback.player.Await(10 * time.Millisecond) // so that the paint after a click usually has its effect already
	w.takeFrame()
	w.Refresh()
}

// Report has the error of an action shown until the next action. It ignores nil.
func (w *Workspace) Report(err error) {
	if err != nil {
		w.status.err = err
	}
}

// Err is the error on show, or nil.
func (w *Workspace) Err() error { return w.status.err }

// ClearStatus takes down the last error or message.
func (w *Workspace) ClearStatus() { *w.status = status{} }

// LanguageChanged has the frame's texts written anew, and drops the marks, whose hints are in the old language.
func (w *Workspace) LanguageChanged() {
	w.Playback.setDocument(w.documents.current)
	w.Checker.result = nil
	w.Predictor.NextQuestion()
}

// Poll shows the player's newest frame, if it has not been shown. While the run plays,
// the Host calls it before each paint, so that there is one frame to a paint.
func (w *Workspace) Poll() {
	isNew := w.takeFrame()
	if isNew {
		w.Refresh()
	}
}

// Refresh brings up to date all that follows from the frame, the document and the view, and shows the result.
func (w *Workspace) Refresh() {
	frame := w.Playback.frame
	w.View.limitTool(len(w.documents.current.Data.Classes))
	if w.View.state.Page == PredictPage && frame.Next != nil {
		w.Predictor.follow(frame, w.View.state.Trial)
	}
	w.Lessons.follow(frame)
	w.documents.backUpIfChanged()

	state := w.state()
	w.Playback.request(state.Trial, state.extras())
	state.UpToDate = w.Playback.upToDate() // which that request may have ended
	w.host.Show(state)
}

// takeFrame takes in the player's newest frame, and reports whether there was one.
func (w *Workspace) takeFrame() bool {
	previous := w.Playback.frame
	isNew := w.Playback.takeFrame()
	if !isNew {
		return false
	}
	frame := w.Playback.frame
	w.View.follow(frame)
	if frame.Doc.Source != previous.Doc.Source {
		w.showOtherPoints()
	}
	if w.Lessons.progress == nil { // a lesson sets its own speed
		w.Playback.speed.autoSpeed(frame, previous.Playing)
	}
	return true
}

// showOtherPoints sets the view and the speed when the frame has points from another source than the last.
func (w *Workspace) showOtherPoints() {
	doc := w.Playback.frame.Doc
	w.View.reset(doc.Data, w.documents.savedView(doc.Source))
	w.Playback.speed.reset(usualSpeed(doc.Data.Rows()))
	if w.Lessons.progress != nil {
		w.Lessons.applyPageView(doc.Data)
	}
}

// The methods below are called from other goroutines.

func (w *Workspace) frameReady() {
	w.host.Post(func() {
		if !w.Playback.frame.Playing {
			w.Poll()
		}
	})
}

func (w *Workspace) autosaveFailed(err error) {
	w.doLater(func() error {
		return i18n.Errorf("no copy of your unsaved work could be kept, so save it yourself: %w", err)
	})
}

func (w *Workspace) doLater(action func() error) {
	w.host.Post(func() {
		w.Do(func() { w.Report(action()) })
	})
}

func (w *Workspace) updateLater(change func()) {
	w.host.Post(func() {
		change()
		w.Refresh()
	})
}
