package bars

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// chosenUnderMore names the rule or network that has been chosen under More, if any.
func chosenUnderMore(snapshot *explain.Snapshot) string {
	settings := snapshot.Settings
	switch {
	case !slices.Contains(toolbarRules, settings.Rule):
		return explain.RuleName(settings.Rule)
	case settings.Hidden > 0:
		return i18n.T("Hidden")
	case settings.Add != 0:
		return i18n.T("Extra")
	}
	return ""
}

func (t *Toolbar) moreItems() []*fyne.MenuItem {
	kit := t.kit
	byHand := t.state.Page == workspace.HandPage
	comparing := len(t.state.Document.Trials) > 1
	items := []*fyne.MenuItem{
		kit.CheckedItem(i18n.T("Move the line by hand"), byHand, func() {
			t.actions.View.TogglePage(workspace.HandPage)
		}),
		kit.CheckedItem(i18n.T("Compare with a second learner"), comparing, func() {
			kit.Report(t.actions.Editor.ToggleComparison())
		}),
		fyne.NewMenuItemSeparator(),
	}
	for _, rule := range model.Rules {
		if !slices.Contains(toolbarRules, rule) {
			items = append(items, t.settingItem(explain.RuleName(rule), lab.RuleSetting, rule.Name))
		}
	}
	items = append(items, t.extraInputsMenu(), t.hiddenLayerMenu(), fyne.NewMenuItemSeparator())
	items = append(items, t.classItems()...)
	return append(items, kit.Item(i18n.T("Letters"), func() { kit.Report(t.actions.OpenExample("letters")) }))
}

// settingItem gives a setting a value, and has a tick if that is its value.
func (t *Toolbar) settingItem(text, name, value string) *fyne.MenuItem {
	isSet := lab.FieldNamed(name).Get(t.state.Settings()) == value
	return t.kit.CheckedItem(text, isSet, func() { t.set(name, value) })
}

func (t *Toolbar) extraInputsMenu() *fyne.MenuItem {
	added := t.state.Settings().Add
	toggle := func(text string, extra model.Extras) *fyne.MenuItem {
		return t.kit.CheckedItem(text, added&extra != 0, func() { t.set(lab.AddSetting, lab.WriteExtras(added^extra)) })
	}
	return widgets.Submenu(i18n.T("Extra inputs"),
		toggle("x₁·x₂", model.Product),
		toggle("x₁²", model.FirstSquared),
		toggle("x₂²", model.SecondSquared),
	)
}

func (t *Toolbar) hiddenLayerMenu() *fyne.MenuItem {
	items := []*fyne.MenuItem{t.settingItem(i18n.T("None"), lab.HiddenSetting, "0")}
	for _, units := range []int{2, 4, 8, 16, 32} {
		items = append(items, t.settingItem(i18n.T("%d random units", units), lab.HiddenSetting, strconv.Itoa(units)))
	}
	return widgets.Submenu(i18n.T("Fixed hidden layer"), items...)
}

func (t *Toolbar) classItems() []*fyne.MenuItem {
	editor := t.actions.Editor
	data := t.state.Document.Data
	class := t.state.Tool.Class()
	name := widgets.Shorten(explain.Class(data, t.state.Settings().Targets, class), 20)
	canAdd := data.Labels == nil && len(data.Classes) < dataset.MaxClassesByHand
	canRemove := data.Labels == nil && len(data.Classes) > 2
	return []*fyne.MenuItem{
		t.kit.OptionalItem(i18n.T("Add a class"), canAdd, func() { t.kit.Report(editor.AddClass()) }),
		t.kit.OptionalItem(i18n.T("Remove class %s", name), canRemove, func() {
			t.kit.Report(editor.RemoveClass(class))
		}),
	}
}
