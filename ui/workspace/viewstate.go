package workspace

import (
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// ViewState is what is on show, and how.
type ViewState struct {
	Options    views.Options
	Trial      int // which learner is on show
	Presenting bool
	AreLetters bool // the frame's points are squares of pixels

	Page        Page
	Tab         views.ID
	ShowWorking bool
	AllColumns  bool // in the table

	Tool       Tool
	Snap       bool
	HoveredRow int       // the point under the pointer, or NoRow
	Pointer    []float64 // where in the plane the pointer is, or nil

	prefersInputs bool
}

// NoRow stands for no point.
const NoRow = -1

// Page is what fills the sidebar.
type Page int

// The pages.
const (
	StepsPage Page = iota // the working and the tabs
	SettingsPage
	PointsPage
	HandPage
	PredictPage
	CheckPage
)

// Tool is what a click in the plane does: it is Eraser, or the class that the click adds.
type Tool int

// Eraser removes the point that is clicked.
const Eraser Tool = -1

// Class is the one that a new point gets. For the eraser it is the first.
func (t Tool) Class() int { return max(int(t), 0) }

func firstTab() views.ID { return views.Tabs()[0].ID }

func (v *ViewState) scene(frame *player.Frame) *views.Scene {
	scene := &views.Scene{
		Snapshots:  frame.Snapshots,
		Trial:      v.Trial,
		Name:       frame.Doc.Name,
		AreLetters: v.AreLetters,
		Options:    v.Options,
		Curves:     frame.Curves,
		Facts:      frame.Facts[v.Trial],
	}
	if frame.Trails != nil {
		scene.Trail = frame.Trails[v.Trial]
	}
	return scene
}

// showsInputs reports whether the picture of the inputs stands in the plane's place.
func (v *ViewState) showsInputs(frame *player.Frame) bool {
	return v.prefersInputs && views.ByID(views.Inputs).Applies(v.scene(frame))
}
