// Package views lists the views of a run, and turns a snapshot into each one's picture.
// The window's tabs, the exports, the lessons and the plot command all read this one list.
package views

import (
	"slices"

	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
)

// ID names a view, on the command line and in lessons.
type ID string

// The views.
const (
	Plane   ID = "plane"
	Proof   ID = "proof" // the plane with the hulls, and the band or the points to blame
	Inputs  ID = "inputs"
	Working ID = "working"
	Table   ID = "table"
	Errors  ID = "errors"
	Weights ID = "weights"
	Network ID = "network"
	Why     ID = "why"
)

// View is one way of looking at a run.
type View struct {
	ID      ID
	Title   func(*Scene) string
	Check   func(*Scene) error // says why it does not apply; nil if it always does
	Picture func(*Scene) plotting.Picture
	Needs   Needs
	IsTab   bool // the window has a tab for it
}

// Needs are the parts of a Scene that take long to make, and so are made only for a view that shows them.
type Needs struct {
	Curves, Trail, Facts bool
	FactsAreOptional     bool // the picture is of use without them, so the window leaves out slow ones
}

// All lists the views, in the order in which they are offered.
var All = []*View{
	{
		ID:      Plane,
		Title:   func(*Scene) string { return i18n.T("Plane") },
		Picture: func(s *Scene) plotting.Picture { return s.Plane() },
	},
	{
		ID:      Proof,
		Title:   func(*Scene) string { return i18n.T("Plane with the proof") },
		Picture: func(s *Scene) plotting.Picture { return s.PlaneWithProof() },
		Needs:   Needs{Facts: true},
	},
	{
		ID:      Inputs,
		Title:   (*Scene).inputsTitle,
		Check:   (*Scene).checkInputs,
		Picture: (*Scene).inputs,
	},
	{
		ID:      Working,
		Title:   func(*Scene) string { return i18n.T("The working") },
		Picture: func(s *Scene) plotting.Picture { return WorkingBlock(s.Snapshot().Working()) },
	},
	{
		ID:      Table,
		Title:   func(*Scene) string { return i18n.T("Table") },
		Picture: func(s *Scene) plotting.Picture { return s.table() },
		IsTab:   true,
	},
	{
		ID:      Errors,
		Title:   func(*Scene) string { return i18n.T("Errors") },
		Picture: func(s *Scene) plotting.Picture { return s.errorCharts() },
		Needs:   Needs{Curves: true},
		IsTab:   true,
	},
	{
		ID:      Weights,
		Title:   func(*Scene) string { return i18n.T("Weights") },
		Picture: func(s *Scene) plotting.Picture { return s.WeightSpace() },
		Needs:   Needs{Trail: true, Facts: true, FactsAreOptional: true},
		IsTab:   true,
	},
	{
		ID:      Network,
		Title:   func(*Scene) string { return i18n.T("Network") },
		Picture: func(s *Scene) plotting.Picture { return networkOf(s.Snapshot()) },
		IsTab:   true,
	},
	{
		ID:      Why,
		Title:   func(*Scene) string { return i18n.T("Why") },
		Picture: func(s *Scene) plotting.Picture { return WorkingBlock(s.Snapshot().Why(s.Facts)) },
		Needs:   Needs{Facts: true},
		IsTab:   true,
	},
}

// ByID finds a view, or gives nil.
func ByID(id ID) *View {
	at := slices.IndexFunc(All, func(v *View) bool { return v.ID == id })
	if at < 0 {
		return nil
	}
	return All[at]
}

// IDs are those of all the views.
func IDs() (ids []ID) {
	for _, view := range All {
		ids = append(ids, view.ID)
	}
	return ids
}

// Tabs are the views that the window has a tab for.
func Tabs() []*View {
	return slices.DeleteFunc(slices.Clone(All), func(v *View) bool { return !v.IsTab })
}

// Applies reports whether the scene has this view.
func (v *View) Applies(s *Scene) bool { return v.Check == nil || v.Check(s) == nil }
