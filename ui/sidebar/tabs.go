package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// newTab makes a view's tab. Only a view with controls of its own is named here.
func (s *Sidebar) newTab(view *views.View) panel {
	switch view.ID {
	case views.Table:
		return newTableTab(s.kit, s.actions.Playback, s.actions.Copier, s.actions.View.ToggleAllColumns)
	case views.Weights:
		return newWeightsTab(s.kit, s.actions.Editor, s.actions.View)
	}
	return newPictureTab(s.kit, view)
}

// pictureTab shows a view's picture. If that is a text, it scrolls.
type pictureTab struct {
	view    *views.View
	content *fyne.Container
	picture *widgets.Picture
	text    *widgets.TextView
	cache   views.Cache

	// What is on show.
	frame *player.Frame
	trial int
}

func newPictureTab(kit *widgets.Kit, view *views.View) *pictureTab {
	t := &pictureTab{view: view, picture: kit.Picture(), text: kit.TextView()}
	t.content = container.NewStack(t.picture, t.text.Content)
	return t
}

func (t *pictureTab) object() fyne.CanvasObject { return t.content }

func (t *pictureTab) show(state *workspace.State) {
	if t.frame == state.Frame && t.trial == state.Trial {
		return
	}
	t.frame = state.Frame
	t.trial = state.Trial
	picture := t.pictureOf(state)
	text, isText := picture.(plotting.TextBlock)
	if t.picture.Visible() == isText || t.text.Content.Visible() != isText {
		widgets.SetVisible(t.picture, !isText)
		widgets.SetVisible(t.text.Content, isText)
		widgets.Relayout(t.content)
	}
	if isText {
		t.text.SetText(text)
	} else {
		t.picture.Set(picture)
	}
}

// pictureOf is the view's picture, or the reason why the state has none.
func (t *pictureTab) pictureOf(state *workspace.State) plotting.Picture {
	scene := state.Scene()
	scene.Cache = &t.cache
	if !t.view.Applies(scene) {
		return plotting.TextBlock{{Text: widgets.ErrorSentence(t.view.Check(scene))}}
	}
	return t.view.Picture(scene)
}

// placeOverTools is the layout of a picture with a low row of controls under it.
func placeOverTools(kit *widgets.Kit, objects []fyne.CanvasObject, size fyne.Size) {
	tools := kit.Scaled(28)
	widgets.PlaceRows(objects, size.Width, max(size.Height-tools, 0), tools)
}
