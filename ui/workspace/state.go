package workspace

import (
	"slices"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// State is the workspace at one instant, for panels to show. It is a copy, and nobody changes what it points to.
type State struct {
	Frame    *player.Frame
	Document *lab.Document // the newest, which may be an edit ahead of the frame's
	UpToDate bool          // the frame shows the effect of every action so far
	ViewState

	Speed       float64             // in steps a second
	Granularity explain.Granularity // of the table

	CanUndo, CanRedo bool
	Path             string // of the work's lab file, if it has one
	Unsaved          bool

	Err     error         // why the last action was not done, or nil
	Message string        // what it did, if that needs saying
	Task    *TaskProgress // nil unless there is long work going on

	Lesson     *LessonProgress // nil unless one is being given
	Prediction Prediction
	Answers    string       // the student's table
	Checked    *CheckResult // nil unless it has been checked against the frame's document
}

func (w *Workspace) state() *State {
	origin := w.documents.origin()
	return &State{
		Frame:       w.Playback.frame,
		Document:    w.documents.current,
		ViewState:   w.View.state,
		Speed:       w.Playback.speed.value,
		Granularity: w.Playback.table.Granularity,
		CanUndo:     w.documents.history.CanUndo(),
		CanRedo:     w.documents.history.CanRedo(),
		Path:        origin.path,
		Unsaved:     w.documents.unsaved() || w.documents.unsavedLetter(),
		Err:         w.status.err,
		Message:     w.status.message,
		Task:        w.Tasks.progress(),
		Lesson:      w.Lessons.snapshot(),
		Prediction:  w.Predictor.state,
		Answers:     origin.answers,
		Checked:     w.Checker.resultFor(w.Playback.frame.Doc),
	}
}

// Snapshot is the learner on show, at the frame's step.
func (s *State) Snapshot() *explain.Snapshot { return s.Frame.Snapshots[s.Trial] }

// Settings are that learner's in the newest document.
func (s *State) Settings() lab.Settings {
	return s.Document.Trials[min(s.Trial, len(s.Document.Trials)-1)].Settings
}

// ToolClass is the class of the frame's data that a new point gets.
func (s *State) ToolClass() int { return min(s.Tool.Class(), len(s.Frame.Doc.Data.Classes)-1) }

// SinglePane reports whether the sidebar shows one thing at a time: the working, or the tab that a lesson asks for.
func (s *State) SinglePane() bool { return s.Presenting || s.Lesson != nil }

// HasTabs reports whether the page of steps has its tabs.
func (s *State) HasTabs() bool {
	if s.Lesson != nil {
		return isTab(s.Lesson.Page().Show)
	}
	return !s.Presenting
}

// OnTab reports whether a view's tab is in sight.
func (s *State) OnTab(id views.ID) bool { return s.Page == StepsPage && s.Tab == id && s.HasTabs() }

// MainView is the view in the plot area.
func (s *State) MainView() views.ID {
	switch {
	case s.showsInputs(s.Frame):
		return views.Inputs
	case s.OnTab(views.Why):
		return views.Proof
	}
	return views.Plane
}

// Scene is what any view needs to make its picture. A panel that draws frame after frame sets its Cache.
func (s *State) Scene() *views.Scene {
	scene := s.scene(s.Frame)
	if question := s.Prediction.Question; s.isPredicting() && question != nil && !s.Prediction.Revealed {
		scene.Asked = question.Step.Row + 1
	}
	if s.Lesson != nil { // curves of the whole run would give the lesson's answers away
		scene.Curves = slices.Clone(scene.Curves)
		for i, snapshot := range scene.Snapshots {
			scene.Curves[i] = scene.Curves[i].Upto(snapshot.EpochsIn(s.Frame.Position))
		}
	}
	return scene
}

// isPredicting reports whether the Prediction is in sight, and about this frame.
func (s *State) isPredicting() bool { return s.Page == PredictPage && s.Frame.Next != nil }

// extras are what the player must add to its frames for that which is in sight.
func (s *State) extras() player.Extras {
	extras := player.Extras{Next: s.Page == PredictPage}
	if s.OnTab(s.Tab) {
		needs := views.ByID(s.Tab).Needs
		extras.Trails = needs.Trail
		extras.Facts = needs.Facts && !needs.FactsAreOptional
	}
	return extras
}
