package ui

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/widgets"
)

// AND from zero weights at the rate 1 updates at steps 1, 4, 5, 6, 8, …, and an epoch is four steps.
func andFromZero(t *testing.T) *bench {
	b := newBench(t, "and")
	b.setAll(lab.Values{"weights": "zero", "rate": "1"})
	return b
}

func TestEachKeyAndItsMenuItemMoveThroughTheRun(t *testing.T) {
	for _, c := range []struct {
		key      fyne.KeyName
		shift    bool
		item     string
		from, to int
	}{
		{key: fyne.KeyRight, item: "Next step", from: 1, to: 2},
		{key: fyne.KeyLeft, item: "Previous step", from: 4, to: 3},
		{key: fyne.KeyRight, shift: true, item: "Next update", from: 2, to: 4},
		{key: fyne.KeyLeft, shift: true, item: "Previous update", from: 4, to: 1},
		{key: fyne.KeyPageDown, item: "Next update", from: 4, to: 5},
		{key: fyne.KeyPageDown, item: "Next update", from: 2, to: 4},
		{key: fyne.KeyPageUp, item: "Previous update", from: 8, to: 6},
		{key: fyne.KeyDown, item: "Next epoch", from: 5, to: 8},
		{key: fyne.KeyUp, item: "Previous epoch", from: 8, to: 4},
		{key: fyne.KeyHome, item: "To the start", from: 7, to: 0},
	} {
		b := andFromZero(t)
		b.seek(c.from)
		b.shiftHeld = c.shift
		b.hit(c.key)
		if b.position() != c.to {
			t.Errorf("%s (shift %v) went from step %d to %d, not %d", c.key, c.shift, c.from, b.position(), c.to)
		}
		b.seek(c.from)
		b.chooseFromMenu(c.item)
		if b.position() != c.to {
			t.Errorf("%s went from step %d to %d, not %d", c.item, c.from, b.position(), c.to)
		}
	}
}

func TestEndGoesToTheVerdict(t *testing.T) {
	b := andFromZero(t)
	b.hit(fyne.KeyEnd)
	b.says("Converged")
}

func TestSpaceRunsAndPauses(t *testing.T) {
	b := andFromZero(t)
	b.typeKey(fyne.KeySpace)
	b.until(func() bool { return b.shown().Playing && b.position() > 0 })
	b.hit(fyne.KeySpace)
	if b.shown().Playing || b.shown().AtEnd() {
		t.Errorf("it is at step %d, and playing: %v", b.position(), b.shown().Playing)
	}
}

func TestF5PresentsAndEscapeOrF5GivesTheMenusBack(t *testing.T) {
	for _, back := range []fyne.KeyName{fyne.KeyF5, fyne.KeyEscape} {
		b := newBench(t, "and")
		b.hit(fyne.KeyF5)
		if !b.window.FullScreen() || b.window.MainMenu() != nil || b.zoom() != 1.3 {
			t.Errorf("full screen: %v, with text at %v", b.window.FullScreen(), b.zoom())
		}
		b.hit(back)
		if b.window.FullScreen() || b.window.MainMenu() == nil || b.zoom() != 1 {
			t.Errorf("after %s, full screen: %v, with text at %v", back, b.window.FullScreen(), b.zoom())
		}
	}
}

func TestPlusAndMinusResizeTheText(t *testing.T) {
	b := newBench(t, "and")
	for _, c := range []struct {
		key  fyne.KeyName
		zoom float32
	}{{fyne.KeyPlus, 1.1}, {fyne.KeyEqual, 1.2}, {fyne.KeyMinus, 1.1}} {
		b.hit(c.key)
		if b.zoom() != c.zoom || b.app.Preferences().Float("text-size") != float64(c.zoom) {
			t.Errorf("after %s the text is at %v, not %v", c.key, b.zoom(), c.zoom)
		}
	}
}

func TestDeleteRemovesOnlyThePointUnderThePointer(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyDelete, fyne.KeyBackspace} {
		b := newBench(t, "four-points")
		b.hover(2, 1)
		b.hit(key)
		b.hasPoints(3, 3, 4, 3, 1, 1, 0, 2)
		b.hover(1, 1)
		b.hit(key)
		b.hasPoints(3, 3, 4, 3, 0, 2)
	}
}

func TestEscapeClosesADialogAndThenAPage(t *testing.T) {
	b := newBench(t, "and")
	b.tap("Settings")
	b.chooseFromMenu("About")
	b.hit(fyne.KeyRight)
	if b.position() != 0 {
		t.Error("a key took a step behind the dialog")
	}
	b.hit(fyne.KeyEscape)
	if b.inDialog() || !b.hasLabel("Settings") {
		t.Error("the first Escape did not close the dialog alone")
	}
	b.hit(fyne.KeyEscape)
	if b.hasLabel("Settings") {
		t.Error("the second Escape did not close the page")
	}
}

func TestEveryShortcutWorksAlsoInPresent(t *testing.T) {
	for key, check := range map[fyne.KeyName]func(b *bench, press func()) bool{
		fyne.KeyE: func(b *bench, press func()) bool {
			press()
			return b.document().Data.Rows() == 0
		},
		fyne.KeyL: func(b *bench, press func()) bool {
			press()
			return b.hasLabel("Points")
		},
		fyne.KeyComma: func(b *bench, press func()) bool {
			press()
			return b.hasLabel("Settings")
		},
		fyne.KeyO: func(b *bench, press func()) bool {
			press()
			return b.inDialog() && b.hasButton("Open")
		},
		fyne.KeyS: func(b *bench, press func()) bool {
			press()
			return b.inDialog() && b.hasLabel("Save as")
		},
		fyne.KeyR: func(b *bench, press func()) bool {
			b.seek(3)
			press()
			return b.position() == 0
		},
		fyne.KeyN: func(b *bench, press func()) bool {
			before := b.shown().Snapshots[0].Weights
			press()
			return !b.shown().Snapshots[0].Weights.Equal(before)
		},
		fyne.KeyF: func(b *bench, press func()) bool {
			fitted := b.limits()
			b.turnWheel(25)
			zoomed := b.limits()
			press()
			return zoomed != fitted && b.limits() == fitted
		},
		fyne.KeyD: func(b *bench, press func()) bool {
			press()
			return b.theme() == plotting.Dark && b.app.Preferences().Bool("dark")
		},
		fyne.KeyQ: func(b *bench, press func()) bool {
			closed := false
			b.window.SetOnClosed(func() { closed = true })
			press()
			return closed
		},
	} {
		for _, presenting := range []bool{false, true} {
			b := newBench(t, "four-points")
			if presenting {
				b.hit(fyne.KeyF5)
			}
			if !check(b, func() { b.hitShortcut(ctrl(key)) }) {
				t.Errorf("Ctrl+%s did not do its job (presenting: %v)", key, presenting)
			}
		}
	}
}

func TestCtrlVPastesATable(t *testing.T) {
	b := newBench(t, "and")
	b.pasteText("7,8,a\n9,1,b")
	b.hasPoints(7, 8, 9, 1)
}

func TestRedoFollowsUndoUntilAnEditDropsIt(t *testing.T) {
	b := newBench(t, "four-points")
	b.click(2, 1)
	b.hitShortcut(&fyne.ShortcutUndo{})
	b.hasPoints(3, 3, 4, 3, 1, 1, 0, 2)
	b.hitShortcut(&fyne.ShortcutRedo{})
	b.hasPoints(3, 3, 4, 3, 1, 1, 0, 2, 2, 1)

	b.hitShortcut(&fyne.ShortcutUndo{})
	b.click(2, 4)
	if !b.menuItem("Redo").Disabled {
		t.Error("Redo is still offered")
	}
	b.hitShortcut(&fyne.ShortcutRedo{})
	b.hasPoints(3, 3, 4, 3, 1, 1, 0, 2, 2, 4)
}

func TestCtrlSWritesToTheFileThatIsOpen(t *testing.T) {
	b := newBench(t, "and")
	folder := t.TempDir()
	b.hitShortcut(ctrl(fyne.KeyS))
	b.submitPath(filepath.Join(folder, "a"))
	b.click(0.5, 0.5)
	if !strings.HasPrefix(b.window.Title(), "* a.plab") {
		t.Errorf("the title is %q", b.window.Title())
	}
	b.hitShortcut(ctrl(fyne.KeyS))
	saved := readLab(t, filepath.Join(folder, "a.plab"))
	if b.inDialog() || saved.Data.Rows() != 5 || !strings.HasPrefix(b.window.Title(), "a.plab") {
		t.Errorf("%d points were saved, and the title is %q", saved.Data.Rows(), b.window.Title())
	}
}

func TestShortcutsDoNotActBehindADialog(t *testing.T) {
	b := newBench(t, "and")
	b.click(0.5, 0.5)
	b.hitShortcut(ctrl(fyne.KeyS))
	name := b.window.Canvas().Focused().(*widgets.Entry)
	test.Type(name, "mine")
	b.hitShortcut(&fyne.ShortcutUndo{})
	b.hitShortcut(ctrl(fyne.KeyE))
	if rows := b.document().Data.Rows(); rows != 5 || name.Text == "mine" {
		t.Errorf("%d points, and the name %q", rows, name.Text)
	}
}

func TestAStrayClickCanBeUndoneInPresent(t *testing.T) {
	b := newBench(t, "four-points")
	b.hit(fyne.KeyF5)
	b.click(2, 1)
	b.hasPoints(3, 3, 4, 3, 1, 1, 0, 2, 2, 1)
	b.hitShortcut(&fyne.ShortcutUndo{})
	b.hasPoints(3, 3, 4, 3, 1, 1, 0, 2)
}

func TestPresentsTextFollowsTheScreen(t *testing.T) {
	b := newBench(t, "four-points")
	b.hit(fyne.KeyF5)
	b.window.Resize(fyne.NewSize(2560, 1440))
	b.settle()
	if b.zoom() != 2.6 {
		t.Errorf("on twice the pixels the text is at %v", b.zoom())
	}
}
