package ui

import (
	"cmp"
	"slices"

	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/autosave"
	"perceptron-lab/ui/player"
)

// class is a lesson being given.
type class struct {
	*lesson.Lesson
	at     int
	done   bool // what the page waits for has happened
	shown  bool // its Do has been asked for
	astray bool // it was done with other points or settings, so what it would then say is false
	turn   int  // the player's command that set its scene

	// What was on the desk, to be given back.
	work    *lab.File
	history lab.History
	side    page
	tab     tab
}

var (
	lessonTabs  = map[lesson.View]tab{"table": tableTab, "errors": errorsTab, "weights": weightsTab, "network": networkTab, "why": whyTab}
	lessonPages = map[lesson.View]page{"hand": handPage, "predict": predictPage, "settings": settingsPage}
)

// lessonViews are what a lesson's page may show.
func lessonViews() (all []lesson.View) {
	for _, tab := range views.Tabs() {
		all = append(all, lesson.View(tab.ID))
	}
	return append(all, lesson.View(views.Inputs), "hand", "predict", "settings")
}

func (c *class) page() *lesson.Page { return c.Pages[c.at] }

func (c *class) wantsTab() bool {
	_, is := lessonTabs[c.page().Show]
	return is
}

func (c *class) speed() float64 {
	if do := c.page().Do; do != nil {
		return do.Speed
	}
	return 0
}

func (d *desk) beginBuiltin(l *lesson.Lesson) {
	if err := l.Prepare(lessonViews()); err != nil {
		d.refuse(err)
	} else {
		d.beginLesson(l)
	}
}

// beginLesson takes one that has been prepared.
func (d *desk) beginLesson(l *lesson.Lesson) {
	if d.class == nil {
		d.keep()
		work := d.file()
		d.origin().view = work.View
		d.class = &class{work: work, history: d.history, side: d.page, tab: d.tab}
	}
	d.class.Lesson = l
	d.turnPage(0)
	d.build()
}

func (d *desk) turnPage(to int) {
	c := d.class
	c.at, c.shown, c.astray, d.history = to, false, false, lab.History{}
	page := c.page()
	c.done = page.Until == nil && page.Do == nil
	d.page, d.tab, d.trial, d.otherView = lessonPages[page.Show], lessonTabs[page.Show], 0, page.Show == "inputs"
	d.setSpeed(cmp.Or(c.speed(), usualSpeed(page.Scene().Data.Rows())))
	d.player.Seek(0)
	d.setScene(page.Scene())
	c.turn = d.player.CommandsSent()
}

// setScene shows a lesson's own points and settings. What the user made of the last scene goes under Unsaved work.
func (d *desk) setScene(scene lab.Cursor) {
	d.ensureOrigin(scene.Document)
	if d.doc != d.class.work.Document { // which waits, and is kept as before
		d.shelveBefore(scene.Document)
	}
	d.origins[scene.Source].saved = scene.Document
	d.setDocument(scene)
}

func (d *desk) leaveLesson() {
	c := d.class
	if c == nil {
		return
	}
	d.player.Seek(0)
	d.load(c.work.Cursor)
	d.keeper.Put(autosave.Lesson, nil)
	d.class, d.history, d.page, d.tab = nil, c.history, c.side, c.tab
	d.build()
}

// nextBeat does what the page waits for, hurries that to its end, or turns the page.
func (d *desk) nextBeat() {
	c := d.class
	page := c.page()
	switch {
	case !c.done && !c.shown && page.Do != nil:
		c.shown = true
		if place := page.After(); page.Do.Speed > 0 {
			place.Step = 0
			d.setScene(place)
			d.player.Play()
		} else {
			d.setScene(place)
		}
	case !c.done && d.frame.Playing:
		d.player.Seek(player.End)
	case c.at+1 < len(c.Pages):
		d.turnPage(c.at + 1)
	default:
		d.nextLesson()
	}
}

// nextLesson lets a clicker carry a whole lecture.
func (d *desk) nextLesson() {
	if next := d.class.following(); next != nil {
		d.beginBuiltin(next)
	} else {
		d.leaveLesson()
	}
}

func (c *class) following() *lesson.Lesson {
	all := lesson.Builtin()
	if at := slices.Index(all, c.Lesson); at >= 0 && at+1 < len(all) {
		return all[at+1]
	}
	return nil
}

// previousBeat begins the page again, or if nothing has been done on it turns back.
func (d *desk) previousBeat() {
	c := d.class
	if page := c.page(); c.shown || (c.done && page.Until != nil) {
		d.turnPage(c.at)
	} else {
		d.turnPage(max(c.at-1, 0))
	}
}

// watch notices that the student has done what the page waits for.
func (d *desk) watch(f *player.Frame) {
	c := d.class
	if until := c.page().Until; f.Doc == d.doc && !c.done && (until != nil || c.shown) && f.CommandsDone >= c.turn {
		scene := lesson.Scene{Doc: f.Doc, Snapshots: f.Snapshots, Facts: f.Facts}
		c.done = until.Broken(scene) == nil
		c.astray = c.done && c.page().Claims.Broken(scene) != nil
	}
}
