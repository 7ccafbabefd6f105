// Package ui is the window.
//
// Flow is one way: an event edits the document or commands the player, the
// player answers with a frame, and each panel shows that frame. Panels never call each other.
package ui

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"perceptron-lab/assets"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/autosave"
	"perceptron-lab/ui/launch"
	"perceptron-lab/ui/player"
)

// panel is a part of the window.
type panel interface {
	show(*player.Frame)
}

// page is what fills the side of the window.
type page int

const (
	stepsPage page = iota
	settingsPage
	pointsPage
	handPage
	predictPage
	checkPage
)

// eraser is the tool that is not a class.
const eraser = -1

// desk is all the state of the window. It belongs to Fyne's goroutine.
type desk struct {
	app    fyne.App
	window fyne.Window
	about  assets.About
	do     func(func()) // runs a function on Fyne's goroutine

	doc     *lab.Document
	history lab.History
	origins map[*lab.Source]*origin
	keeper  *autosave.Store
	kept    keptState // as the keeper last heard
	player  *player.Player
	frame   *player.Frame // on show; its document may be an edit behind

	options views.Options
	tool    int // the class that a click adds, or eraser
	snap    bool

	page        page
	tab         tab
	granularity explain.Granularity // of the table
	allColumns  bool
	otherView   bool      // in place of the plane, if there is one
	noWorking   bool      // so that a tab has all the room
	trial       int       // whose settings are on show
	hovered     int       // the row under the pointer, or −1
	probe       []float64 // the point under the pointer, or nil
	hint        string    // what the control under the pointer does
	typeRow     int       // the row, from 1, whose coordinates are to be typed next
	refusal     string    // why the last thing asked for was not done
	news        string    // what it came to, if that needs saying
	task        *task     // the long work going on, or nil
	style       style

	speed       float64
	speedChosen bool // by the user, for these points
	speedSince  time.Time
	periods     int // of speedPeriod that the run has played for, without a pause

	presenting bool
	windowed   fyne.Size // before presenting
	enlarged   float32   // by the presenter, beyond what suits the screen
	asked      int       // the row, from 1, whose step is being predicted
	class      *class    // the lesson being given, or nil

	shortcuts map[string]func() // the menus', by name
	extras    player.Extras
	narrow    bool   // the window is, so the toolbar's names are cut shorter
	stage     *stage // for exports, which take its picture
	panels    []panel
	pictures  []*picture
	showing   bool // Fyne's setters fire their callbacks, which must then do nothing
	ticker    *fyne.Animation
	meter     meter

	painted      bool
	onFirstPaint func()
	saveWhenUp   string // the path that --save names
}

// newDesk builds the window. do must run a function on Fyne's goroutine. Unsaved work is kept in the given folder.
func newDesk(app fyne.App, about assets.About, options launch.Options, do func(func()), unsaved string) *desk {
	file := options.File
	if file == nil {
		file = lab.FileOf(firstScreen())
	}
	doc := file.Document
	d := &desk{app: app, window: app.NewWindow(about.Name), about: about, do: do, doc: doc, snap: true, hovered: -1, granularity: explain.Steps}
	d.origins = map[*lab.Source]*origin{doc.Source: originOf(file)}
	if options.Unsaved {
		d.origin().saved = nil
	}
	d.shortcuts = map[string]func(){}
	d.options = views.FirstOptions(doc.Data, nil)
	d.news = remarksOn(doc)
	d.saveWhenUp = options.SaveAs
	d.keeper = autosave.Start(unsaved, func(err error) {
		do(d.act(func() {
			d.refuse(i18n.Errorf("no copy of your unsaved work could be kept, so save it yourself: %w", err))
		}))
	})
	d.applyStyle(savedStyle(app))
	d.player = player.Start(doc, func() {
		do(func() {
			if d.ticker == nil {
				d.pull()
			}
		})
	})
	d.pull()
	d.player.Load(file.Cursor)
	if d.recoverWork(options.File == nil && options.Path == ""); options.Path != "" {
		d.openPath(options.Path)
	}
	d.build()
	d.window.Resize(fyne.NewSize(1280, 720))
	d.window.Canvas().SetOnTypedKey(d.key)
	d.window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) {
		if !d.inDialog() {
			d.act(d.pasteWhereExpected)()
		}
	})
	d.window.SetCloseIntercept(d.act(d.quit))
	d.window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 && !d.inDialog() {
			d.act(func() { d.openPath(files[0].Path()) })()
		}
	})
	return d
}

func firstScreen() *lab.Document {
	doc, err := lab.OpenExample(lab.Examples()[0].Name)
	if err != nil {
		panic(err) // the examples are built in, and tested
	}
	return doc
}

func (d *desk) close() {
	d.endTask()
	d.leaveLesson()
	d.player.Close()
	d.keep()
	d.keeper.Close()
}

// pull shows the player's newest frame. While it plays, Fyne's animation clock
// does the pulling, so that there is one frame to a paint and no work when paused.
// It reports whether there was one.
func (d *desk) pull() bool {
	frame := d.player.Take()
	if frame == nil {
		return false
	}
	if d.frame == nil || d.frame.Doc.Source != frame.Doc.Source {
		d.arrive(frame.Doc)
	}
	d.frame = frame
	d.hurry(frame)
	d.refresh()
	switch {
	case frame.Playing && d.ticker == nil:
		d.ticker = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { d.pull() }}
		d.ticker.Start()
	case !frame.Playing && d.ticker != nil:
		d.ticker.Stop()
		d.ticker = nil
		d.pull() // one that came in the meantime found the clock still running
	}
	return true
}

// arrive sets the view for other points than the last.
func (d *desk) arrive(doc *lab.Document) {
	var saved *lab.View
	if from := d.origins[doc.Source]; from != nil { // or else the desk has already left it for good
		saved = from.view
	}
	first := views.FirstOptions(doc.Data, saved)
	d.options.Slice, d.options.Limits = first.Slice, first.Limits
	d.options.Letter = dataset.BlankLetter()
	copy(d.options.Letter, first.Letter)
	if saved != nil {
		d.options.Turn, d.options.Tilt = first.Turn, first.Tilt
	}
	d.tool, d.hovered, d.probe, d.otherView = 1, -1, nil, views.OpensOnInputs(doc.Data, saved)
	d.speedChosen = false
	d.setSpeed(usualSpeed(doc.Data.Rows()))
	if d.class != nil {
		d.otherView = d.class.page().Show == "inputs"
		d.setSpeed(cmp.Or(d.class.speed(), d.speed))
	}
}

// refresh has every panel show the frame, after it or anything on the desk has changed.
func (d *desk) refresh() {
	if d.showing {
		return
	}
	d.trial = min(d.trial, len(d.frame.Snapshots)-1)
	d.tool = min(d.tool, len(d.doc.Data.Classes)-1)
	if wanted := (player.Extras{Trails: d.onTab(weightsTab), Facts: d.onTab(whyTab), Next: d.page == predictPage}); wanted != d.extras {
		d.extras = wanted
		d.player.RequestExtras(wanted)
	}
	d.showing, d.asked = true, 0
	for _, p := range d.panels {
		p.show(d.frame)
	}
	d.showing = false
}

// act wraps what a control does: not while it is only being shown, and with the last refusal taken down.
func (d *desk) act(action func()) func() {
	return func() {
		if d.showing {
			return
		}
		d.refusal, d.news, d.meter.acted = "", "", time.Now()
		action()
		d.player.Await(10 * time.Millisecond) // so that the paint after a click usually has its effect already
		if !d.pull() {
			d.refresh()
		}
	}
}

// press is act for a button or a menu item, which first takes the value of a half-typed field.
func (d *desk) press(action func()) func() {
	return func() {
		d.refusal = ""
		if d.window.Canvas().Unfocus(); d.refusal == "" {
			d.act(action)()
		}
	}
}

// turnTo opens a page at the side, or closes it if it is open.
func (d *desk) turnTo(p page) {
	if d.page == p {
		p = stepsPage
	}
	d.page = p
}

func (d *desk) onTab(t tab) bool { return d.page == stepsPage && d.tab == t && d.hasTabs() }

// spare reports whether the side shows one thing at a time: the working, or the tab that a lesson's page asks for.
func (d *desk) spare() bool { return d.presenting || d.class != nil }

func (d *desk) hasTabs() bool { return !d.spare() || (d.class != nil && d.class.wantsTab()) }

func (d *desk) fit() { d.options.Limits = views.Fit(d.doc.Data, d.options.Slice.Axes) }

// scene is what the views need of a frame.
func (d *desk) scene(f *player.Frame) *views.Scene {
	s := &views.Scene{
		Snapshots: f.Snapshots, Trial: d.trial, Name: f.Doc.Name, AreLetters: d.stage.areLetters, Asked: d.asked,
		Options: d.options, Curves: f.Curves, Facts: f.Facts[d.trial],
	}
	if f.Trails != nil {
		s.Trail = f.Trails[d.trial]
	}
	return s
}
