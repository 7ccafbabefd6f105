package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/ui/launch"
)

// restart quits, and starts the program again with no file.
func (b *bench) restart() *bench {
	b.act(b.quit)()
	b.end()
	return openBench(b.t, b.unsavedFolder, launch.Options{})
}

// kill starts the program again on the folder as it stands, with nothing done that quitting would do.
func (b *bench) kill() *bench {
	b.keeper.Flush()
	folder := b.t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(b.unsavedFolder)); err != nil {
		b.t.Fatal(err)
	}
	b.end()
	return openBench(b.t, folder, launch.Options{})
}

// left is all that File, Unsaved work offers.
func (b *bench) left() (files []*lab.File) {
	b.keeper.Flush()
	for _, left := range b.keeper.List() {
		file, err := left.Read()
		if err != nil {
			b.t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}

func (b *bench) pasteTable(table string) {
	b.app.Clipboard().SetContent(table)
	b.try(b.paste)
	if b.inDialog() {
		b.tapButton("Open")
	}
}

func (b *bench) tapButton(text string) {
	b.t.Helper()
	for _, button := range inSight[*widget.Button](b.front()) {
		if button.Text == text {
			test.Tap(button)
			b.settle()
			return
		}
	}
	b.t.Fatalf("there is no button %q", text)
}

func (b *bench) typeAnswers(text string) {
	b.try(func() { b.page = checkPage })
	panelOf[*side](b.desk).page(checkPage).(*checker).table.SetText(text)
}

func (b *bench) addPoint(x, y float64) {
	b.try(func() { b.editPoints(dataset.Add(b.doc.Data, []float64{x, y}, 1)) })
}

func readLab(t *testing.T, path string) *lab.File {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := lab.Decode(content)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func rateOf(doc *lab.Document) float64 { return doc.Trials[0].Settings.Settings.Rate.Value }

func TestWorkIsBackAfterAQuitOrAKill(t *testing.T) {
	for name, c := range map[string]struct {
		work func(*bench)
		back func(*bench) bool
	}{
		"a pasted table": {
			func(b *bench) { b.pasteTable("7,8,a\n9,1,b"); b.seek(1) },
			func(b *bench) bool { return slices.Equal(b.doc.Data.X, []float64{7, 8, 9, 1}) && b.frame.Position == 1 },
		},
		"a rate that went along to an example": {
			func(b *bench) { b.try(func() { b.set("rate", "0.37") }); b.try(func() { b.openExample("or") }) },
			func(b *bench) bool { return rateOf(b.doc) == 0.37 && b.doc.Title() == "OR" },
		},
		"a student's table": {
			func(b *bench) { b.typeAnswers("net\n2.66") },
			func(b *bench) bool {
				return panelOf[*side](b.desk).page(checkPage).(*checker).table.Text == "net\n2.66"
			},
		},
		"a letter of one's own": {
			func(b *bench) {
				b.try(func() { b.openExample("letters") })
				b.try(func() { b.stage.other.setOwn(dataset.Toggle(b.options.Letter, 7)) })
			},
			func(b *bench) bool { return b.options.Letter[7] == 1 },
		},
	} {
		for _, again := range []func(*bench) *bench{(*bench).restart, (*bench).kill} {
			b := newBench(t, "four-points")
			c.work(b)
			if b = again(b); !c.back(b) || len(b.left()) != 0 {
				t.Errorf("%s: %+v is on the desk, and %d more are listed", name, b.doc, len(b.left()))
			}
		}
	}
}

func TestWorkThatIsReplacedIsListed(t *testing.T) {
	for name, replace := range map[string]func(*bench){
		"Clear":   func(b *bench) { b.try(b.clear) },
		"example": func(b *bench) { b.try(func() { b.openExample("li-hang") }) },
		"paste":   func(b *bench) { b.pasteTable("7,8,a\n9,1,b") },
	} {
		b := newBench(t, "four-points")
		b.addPoint(2, 5)
		replace(b)
		if left := b.restart().left(); len(left) != 1 || left[0].Data.Rows() != 5 {
			t.Errorf("%s: %+v", name, left)
		}
	}
}

func TestSettingsThatAnExampleReplacesAreListed(t *testing.T) {
	b := newBench(t, "four-points")
	b.try(func() { b.set("rate", "0.37") })
	b.try(func() { b.openExample("li-hang") })
	if left := b.left(); len(left) != 1 || rateOf(left[0].Document) != 0.37 || rateOf(b.doc) != 1 {
		t.Errorf("%+v", left)
	}
}

func TestLookingAroundListsNothing(t *testing.T) {
	b := newBench(t, "four-points")
	for _, name := range []string{"xor", "li-hang", "letters", "compare-outlier", "and"} {
		b.try(func() { b.openExample(name) })
		b.seek(2)
	}
	b.try(b.clear)
	b.try(func() { b.beginBuiltin(lesson.Builtin()[1]) })
	for range 6 {
		b.try(b.nextBeat)
	}
	if b = b.restart(); len(b.left()) != 0 || b.unsaved() {
		t.Errorf("%d are listed, and %q is on the desk", len(b.left()), b.doc.Title())
	}
}

func TestRestartsDoNotPushWorkOut(t *testing.T) {
	b := newBench(t, "four-points")
	b.addPoint(2, 5)
	b.pasteTable("7,8,a\n9,1,b")
	for range 5 {
		b = b.restart()
	}
	if left := b.left(); len(left) != 1 || left[0].Data.Rows() != 5 || b.doc.Data.Rows() != 2 {
		t.Errorf("%+v", left)
	}
}

func TestASecondWindowDoesNotEraseTheFirstsPoints(t *testing.T) {
	for name, answer := range map[string]func(*bench){
		"a 2.plab": func(b *bench) { b.tapButton("Save") },
		"a.plab": func(b *bench) {
			b.window.Canvas().Focused().(*entry).SetText("a")
			b.tapButton("Save") // which warns
			b.tapButton("Save")
		},
	} {
		folder := t.TempDir()
		path, first := filepath.Join(folder, "a.plab"), newBench(t, "and")
		first.try(func() { first.saveTo(path, replace) })
		second := openBench(t, first.unsavedFolder, launch.Options{Path: path})
		first.addPoint(5, 5)
		first.try(first.save)
		second.addPoint(6, 6)
		second.try(second.save)
		if readLab(t, path).Data.Row(4)[0] != 5 || !second.inDialog() {
			t.Fatal("the second window did not ask")
		}
		answer(second)
		theirs := append(second.left(), readLab(t, path))[0]
		if theirs.Data.Row(4)[0] != 5 || readLab(t, filepath.Join(folder, name)).Data.Row(4)[0] != 6 {
			t.Errorf("saved as %s, both are not kept", name)
		}
		second.addPoint(7, 7)
		if second.try(second.save); second.inDialog() {
			t.Error("it asks about its own change")
		}
	}
}

func TestQuittingWaitsForASave(t *testing.T) {
	for _, fromOutside := range []bool{false, true} {
		b, path := newBench(t, "and"), filepath.Join(t.TempDir(), "a.plab")
		closed := false
		b.window.SetOnClosed(func() { closed = true })
		const rows = 50_000
		b.try(func() {
			b.editPoints(&model.Data{Features: b.doc.Data.Features, Classes: b.doc.Data.Classes, X: make([]float64, 2*rows), Class: make([]uint8, rows)})
		})
		b.saveTo(path, replace)
		if !fromOutside {
			b.quit()
			b.until(func() bool { return closed })
		}
		b.end()
		if readLab(t, path).Data.Rows() != rows || len(b.left()) != 0 {
			t.Errorf("%d are listed as unsaved", len(b.left()))
		}
	}
}

func TestAFailedSaveKeepsTheWindowOpen(t *testing.T) {
	b := newBench(t, "and")
	b.window.SetOnClosed(func() { t.Error("it closed") })
	b.saveTo(filepath.Join(t.TempDir(), "gone", "a.plab"), replace)
	b.quit()
	b.settle()
	b.says("no folder")
	b.window.SetOnClosed(nil)
}

func TestALabFileDoesNotGiveTheAnswersAway(t *testing.T) {
	b, path := newBench(t, "and"), filepath.Join(t.TempDir(), "a.plab")
	b.typeAnswers("net\n2.66")
	b.try(func() { b.saveTo(path, replace) })
	if readLab(t, path).Answers != "" || b.restart().origin().answers != "net\n2.66" {
		t.Error("the table is in the file, or is lost")
	}
}

// hitShortcut does as Fyne does: the menu first, then the focus, then the canvas.
func (b *bench) hitShortcut(shortcut fyne.Shortcut) {
	defer b.settle()
	if bar := b.window.MainMenu(); bar != nil {
		for _, menu := range bar.Items {
			for _, item := range menu.Items {
				if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
					item.Action()
					return
				}
			}
		}
	}
	if focused, is := b.window.Canvas().Focused().(fyne.Shortcutable); is {
		focused.TypedShortcut(shortcut)
	} else {
		b.window.Canvas().(fyne.Shortcutable).TypedShortcut(shortcut)
	}
}

func TestShortcutsDoNotActBehindADialog(t *testing.T) {
	b := newBench(t, "and")
	b.addPoint(5, 5)
	b.hitShortcut(ctrl(fyne.KeyS))
	name := b.window.Canvas().Focused().(*entry)
	test.Type(name, "mine")
	b.hitShortcut(&fyne.ShortcutUndo{})
	b.hitShortcut(ctrl(fyne.KeyE))
	if b.doc.Data.Rows() != 5 || name.Text == "mine" {
		t.Errorf("%d points, and the name %q", b.doc.Data.Rows(), name.Text)
	}
}

func TestAStrayClickCanBeUndoneInPresent(t *testing.T) {
	b := newBench(t, "four-points")
	before := b.doc
	b.try(b.togglePresent)
	b.gesture(desktop.MouseButtonPrimary, [2]float64{2, 1})
	if b.doc == before {
		t.Fatal("the click added nothing")
	}
	if b.hitShortcut(&fyne.ShortcutUndo{}); b.doc != before {
		t.Error("it was not undone")
	}
}

func TestOnlyWhatDoesNotFitATableIsDropped(t *testing.T) {
	for _, example := range []string{"four-points", "li-hang"} {
		b := newBench(t, example)
		b.try(func() { b.page = settingsPage })
		b.try(func() {
			b.accept(b.doc.Set(0, lab.Values{"book": "hagan", "rate": "0.37", "bias": "threshold", "weights": "1, 2, 3"}))
		})
		b.pasteTable("1,2,3,4,a\n4,3,2,1,b")
		b.says("does not fit these points: Start weights.")
		form := panelOf[*side](b.desk).page(settingsPage).(*settings)
		label := form.rows[slices.IndexFunc(form.rows, func(r *settingRow) bool { return r.Name == "weights" })].label.Text
		if rateOf(b.doc) != 0.37 || b.doc.Trials[0].Settings.Book != "hagan" || !strings.HasSuffix(label, "(θ, w₁, w₂, w₃, w₄)") {
			t.Errorf("%s: %+v, under %q", example, b.doc.Trials, label)
		}
	}
}

func TestLabelsThatBecomeOtherTargetsAreNamed(t *testing.T) {
	b := newBench(t, "and")
	b.pasteTable("1,2,0\n3,4,1")
	b.says("labels 0 and 1 are used as the targets −1 and +1")
	working := panelOf[*side](b.desk).page(stepsPage).(*steps).working
	if b.try(func() { b.set("rate", "1") }); !strings.Contains(textOf(working.sheet), "labels 0 and 1") {
		t.Error("the working does not say so")
	}
	if b.try(func() { b.set("targets", "binary") }); strings.Contains(textOf(working.sheet), "labels") {
		t.Error("the working still says so")
	}
}

func TestPointsThatUndoCannotReachAreFreed(t *testing.T) {
	b := newBench(t, "and")
	for i := range 5 {
		b.pasteTable(fmt.Sprintf("%d,8,a\n9,1,b", i))
		b.try(b.undo)
	}
	if len(b.origins) != 2 {
		t.Errorf("%d are held", len(b.origins))
	}
}

func TestWhatIsDoneOnALessonsPageOutlastsThePageAndAKill(t *testing.T) {
	for name, next := range map[string]func(*bench) *bench{
		"the next page": func(b *bench) *bench {
			b.try(func() { b.turnPage(1) })
			return b
		},
		"a kill": (*bench).kill,
	} {
		b := newBench(t, "xor")
		b.try(func() { b.beginBuiltin(lesson.Builtin()[1]) })
		b.addPoint(77, 5)
		if left := next(b).left(); len(left) != 1 || !slices.Contains(left[0].Data.X, 77) {
			t.Errorf("%s: %+v", name, left)
		}
	}
}
