package lab

import "slices"

// maxUndoCoordinates bounds the coordinates that old documents keep in memory: 96 MB of them.
const maxUndoCoordinates = 12 << 20

// History makes every edit undoable.
type History struct {
	past, future cursorStack
}

// Record records the cursor that an edit is about to replace. What was undone can then no longer be redone.
func (h *History) Record(current Cursor) {
	h.past.push(current)
	h.future = nil
	h.forgetOldest()
}

// forgetOldest keeps the history within its limit. The last edit can always be undone.
func (h *History) forgetOldest() {
	coordinates := 0
	for i := len(h.past) - 2; i >= 0; i-- {
		if h.past[i].Data != h.past[i+1].Data { // an edit of the settings shares its points
			coordinates += len(h.past[i].Data.X)
		}
		if coordinates > maxUndoCoordinates {
			h.past = slices.Clone(h.past[i+1:]) // a copy, so that the rest can be freed
			return
		}
	}
}

// Has reports whether Undo or Redo can bring back points from a source.
func (h *History) Has(source *Source) bool {
	fromSource := func(c Cursor) bool { return c.Source == source }
	return slices.ContainsFunc(h.past, fromSource) || slices.ContainsFunc(h.future, fromSource)
}

// CanUndo reports whether there is an edit to undo.
func (h *History) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether an edit has been undone.
func (h *History) CanRedo() bool { return len(h.future) > 0 }

// Undo is the cursor before the last edit, or the current one if there was none.
func (h *History) Undo(current Cursor) Cursor {
	if !h.CanUndo() {
		return current
	}
	h.future.push(current)
	return h.past.pop()
}

// Redo is the cursor that the last Undo left, or the current one if there is none.
func (h *History) Redo(current Cursor) Cursor {
	if !h.CanRedo() {
		return current
	}
	h.past.push(current)
	return h.future.pop()
}

type cursorStack []Cursor

func (s *cursorStack) push(c Cursor) { *s = append(*s, c) }

func (s *cursorStack) pop() Cursor {
	last := len(*s) - 1
	top := (*s)[last]
	*s = (*s)[:last]
	return top
}
