package workspace

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// Lessons gives a lesson page by page, while the user's own work waits.
type Lessons struct {
	documents *documents
	playback  *Playback
	view      *View

	progress     *LessonProgress // nil unless a lesson is being given
	sceneCommand int             // the player's command that set up the page
	pageBefore   Page            // to be given back with the work
	tabBefore    views.ID        // likewise
}

// LessonProgress is how far a lesson has come.
type LessonProgress struct {
	Lesson       *lesson.Lesson
	PageIndex    int
	Done         bool // what the page waits for has happened
	Demonstrated bool // the program has been asked to do that in the student's place
	OffScript    bool // it was done with other points or settings, so what the page would then say is false
}

// Page is the one on show.
func (p *LessonProgress) Page() *lesson.Page { return p.Lesson.Pages[p.PageIndex] }

// CanDemonstrate reports whether the page waits for something that the program has yet to be asked to do.
func (p *LessonProgress) CanDemonstrate() bool {
	return !p.Done && !p.Demonstrated && p.Page().Do != nil
}

// OnLastPage reports whether the lesson has no next page.
func (p *LessonProgress) OnLastPage() bool { return p.PageIndex+1 == len(p.Lesson.Pages) }

// NextLesson is the built-in lesson after this one, or nil.
func (p *LessonProgress) NextLesson() *lesson.Lesson {
	all := lesson.Builtin()
	if at := slices.Index(all, p.Lesson); at >= 0 && at+1 < len(all) {
		return all[at+1]
	}
	return nil
}

// lessonPages are the sidebar's pages that a lesson may show, under the names that it uses.
var lessonPages = []struct {
	name lesson.View
	page Page
}{{"hand", HandPage}, {"predict", PredictPage}, {"settings", SettingsPage}}

// lessonViews are all that a lesson may show.
func lessonViews() (names []lesson.View) {
	for _, tab := range views.Tabs() {
		names = append(names, lesson.View(tab.ID))
	}
	names = append(names, lesson.View(views.Inputs))
	for _, named := range lessonPages {
		names = append(names, named.name)
	}
	return names
}

func isTab(name lesson.View) bool {
	view := views.ByID(views.ID(name))
	return view != nil && view.IsTab
}

// Begin opens a lesson at its first page.
func (l *Lessons) Begin(chosen *lesson.Lesson) error {
	if err := chosen.Prepare(lessonViews()); err != nil {
		return err
	}
	l.beginPrepared(chosen)
	return nil
}

func (l *Lessons) beginPrepared(chosen *lesson.Lesson) {
	if l.progress == nil {
		l.documents.setWorkAside()
		l.pageBefore = l.view.state.Page
		l.tabBefore = l.view.state.Tab
	}
	l.openPage(chosen, 0)
}

// Leave gives the user's own work back, if a lesson is being given.
func (l *Lessons) Leave() {
	if l.progress == nil {
		return
	}
	l.documents.bringWorkBack()
	l.progress = nil
	l.view.OpenTab(l.tabBefore)
	l.view.OpenPage(l.pageBefore)
}

func (l *Lessons) openPage(of *lesson.Lesson, index int) {
	page := of.Pages[index]
	l.progress = &LessonProgress{Lesson: of, PageIndex: index, Done: page.Until == nil && page.Do == nil}
	l.view.SetTrial(0)
	l.openInSidebar(page.Show)
	l.applyPageView(page.Scene().Data)
	l.documents.beginLessonPage(page.Scene())
	l.sceneCommand = l.playback.player.CommandsSent()
}

func (l *Lessons) openInSidebar(name lesson.View) {
	if isTab(name) {
		l.view.OpenTab(views.ID(name))
		return
	}
	l.view.OpenTab(firstTab())
	for _, named := range lessonPages {
		if named.name == name {
			l.view.OpenPage(named.page)
		}
	}
}

// applyPageView sets the plot area and the speed as the page wants them, for some points.
func (l *Lessons) applyPageView(data *model.Data) {
	page := l.progress.Page()
	l.view.PreferInputs(page.Show == lesson.View(views.Inputs))
	if page.Do != nil && page.Do.Speed != 0 {
		l.playback.speed.set(page.Do.Speed)
	} else {
		l.playback.speed.set(usualSpeed(data.Rows()))
	}
}

// Next does what the page waits for, hurries that to its end, or turns the page. After the last
// page it goes on to the next lesson, so that a presenter's clicker can carry a whole lecture.
func (l *Lessons) Next() error {
	progress := l.progress
	switch {
	case progress == nil:
	case progress.CanDemonstrate():
		l.demonstrate()
	case !progress.Done && l.playback.frame.Playing:
		l.playback.Seek(lab.EndOfRun)
	case !progress.OnLastPage():
		l.openPage(progress.Lesson, progress.PageIndex+1)
	case progress.NextLesson() != nil:
		return l.Begin(progress.NextLesson())
	default:
		l.Leave()
	}
	return nil
}

func (l *Lessons) demonstrate() {
	l.progress.Demonstrated = true
	page := l.progress.Page()
	scene := page.After()
	if page.Do.Speed <= 0 {
		l.documents.loadScene(scene)
		return
	}
	scene.Step = 0
	l.documents.loadScene(scene)
	l.playback.play()
}

// Back begins the page again, or turns back if nothing has been done on it.
func (l *Lessons) Back() {
	progress := l.progress
	if progress == nil {
		return
	}
	index := progress.PageIndex
	touched := progress.Demonstrated || (progress.Done && progress.Page().Until != nil)
	if !touched {
		index = max(index-1, 0)
	}
	l.openPage(progress.Lesson, index)
}

// follow notices that what the page waits for has been done.
func (l *Lessons) follow(frame *player.Frame) {
	progress := l.progress
	if progress == nil || progress.Done {
		return
	}
	page := progress.Page()
	frameIsOfPage := frame.Doc == l.documents.current && frame.CommandsDone >= l.sceneCommand
	if frameIsOfPage && (page.Until != nil || progress.Demonstrated) {
		scene := lesson.Scene{Doc: frame.Doc, Snapshots: frame.Snapshots, Facts: frame.Facts}
		progress.Done = page.Until.Broken(scene) == nil
		progress.OffScript = progress.Done && page.Claims.Broken(scene) != nil
	}
}

func (l *Lessons) snapshot() *LessonProgress {
	if l.progress == nil {
		return nil
	}
	return new(*l.progress)
}
