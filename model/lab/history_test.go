package lab

import (
	"math/rand/v2"
	"testing"

	"perceptron-lab/model"
)

func TestUndoAndRedoRetraceTheEdits(t *testing.T) {
	first := Cursor{Document: mustOpen(t, "and"), Step: 3, Extensions: 1}
	second := Cursor{Document: mustOpen(t, "or"), Step: 5}
	third := Cursor{Document: mustOpen(t, "xor")}
	var history History
	history.Record(first)
	history.Record(second)

	now := third
	for i, want := range []Cursor{second, first, first} {
		now = history.Undo(now)
		if now != want {
			t.Fatalf("undo %d gave %s at step %d", i+1, now.Title(), now.Step)
		}
	}
	for i, want := range []Cursor{second, third, third} {
		now = history.Redo(now)
		if now != want {
			t.Fatalf("redo %d gave %s at step %d", i+1, now.Title(), now.Step)
		}
	}
}

func TestAnEditAfterUndoLeavesNothingToRedo(t *testing.T) {
	first := Cursor{Document: mustOpen(t, "and")}
	undone := Cursor{Document: mustOpen(t, "or")}
	edited := Cursor{Document: mustOpen(t, "xor")}
	var history History
	history.Record(first)
	history.Undo(undone)
	if !history.CanRedo() || !history.Has(undone.Source) {
		t.Fatal("the edit that was undone cannot be redone")
	}

	history.Record(first)
	if history.CanRedo() || history.Has(undone.Source) || history.Redo(edited) != edited {
		t.Error("the edit that was undone can still be redone")
	}
	if !history.Has(first.Source) || history.Undo(edited) != first {
		t.Error("the new edit cannot be undone")
	}
}

// The oracle is a list of every state, with an index into it.
func TestTheHistoryAgreesWithAListOfStates(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 1))
	now := Cursor{Document: mustOpen(t, "and")}
	states := []Cursor{now}
	current := 0
	var history History
	for action := range 1000 {
		switch random.IntN(3) {
		case 0:
			history.Record(now)
			now.Step = action + 1
			states = append(states[:current+1], now)
			current++
		case 1:
			now = history.Undo(now)
			current = max(current-1, 0)
		case 2:
			now = history.Redo(now)
			current = min(current+1, len(states)-1)
		}
		canUndo := current > 0
		canRedo := current < len(states)-1
		if now != states[current] || history.CanUndo() != canUndo || history.CanRedo() != canRedo {
			t.Fatalf("after action %d: at state %d, want %d", action, now.Step, states[current].Step)
		}
	}
}

func countUndos(history *History) int {
	count := 0
	for history.CanUndo() {
		history.Undo(Cursor{})
		count++
	}
	return count
}

func TestOnlyOtherPointsCountTowardsTheHistorysLimit(t *testing.T) {
	coordinates := make([]float64, maxUndoCoordinates/2)
	var ofPoints, ofSettings History
	unchanged := New(&Source{}, &model.Data{X: coordinates})
	for range 10 {
		ofPoints.Record(Cursor{Document: New(&Source{}, &model.Data{X: coordinates})})
		ofSettings.Record(Cursor{Document: unchanged})
	}
	// The last edit can always be undone, and two more tables fill the limit.
	if got := countUndos(&ofPoints); got != 3 {
		t.Errorf("%d edits of a large table can be undone, want 3", got)
	}
	if got := countUndos(&ofSettings); got != 10 {
		t.Errorf("%d edits of its settings can be undone, want 10", got)
	}
}
