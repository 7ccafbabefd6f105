package lab

import "slices"

// undoValues bounds the coordinates that old documents keep alive: 96 MB of them.
const undoValues = 12 << 20

// Cursor is a document and a step in its run.
type Cursor struct {
	*Document
	Step       int
	Extensions int // how often the run was told to keep going
}

// History makes every edit undoable.
type History struct {
	past, future []Cursor
}

// Leave notes the place that an edit is about to leave.
func (h *History) Leave(now Cursor) {
	h.past, h.future = append(h.past, now), nil
	values := 0
	for i := len(h.past) - 2; i >= 0; i-- {
		if h.past[i].Data != h.past[i+1].Data {
			values += len(h.past[i].Data.X)
		}
		if values > undoValues {
			h.past = append([]Cursor(nil), h.past[i+1:]...)
			return
		}
	}
}

// Has reports whether Undo or Redo can bring back points from a source.
func (h *History) Has(source *Source) bool {
	from := func(p Cursor) bool { return p.Source == source }
	return slices.ContainsFunc(h.past, from) || slices.ContainsFunc(h.future, from)
}

// CanUndo reports whether there is an edit to undo.
func (h *History) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether an edit has been undone.
func (h *History) CanRedo() bool { return len(h.future) > 0 }

// Undo is the place before the last edit, or now if there was none.
func (h *History) Undo(now Cursor) Cursor { return shift(&h.past, &h.future, now) }

// Redo is the place that the last Undo left, or now if there is none.
func (h *History) Redo(now Cursor) Cursor { return shift(&h.future, &h.past, now) }

func shift(from, to *[]Cursor, now Cursor) Cursor {
	last := len(*from) - 1
	if last < 0 {
		return now
	}
	place := (*from)[last]
	*from, *to = (*from)[:last], append(*to, now)
	return place
}
