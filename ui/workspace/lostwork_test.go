package workspace

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptron-lab/model/lab"
	"perceptron-lab/ui/launch"
	"perceptron-lab/ui/player"
)

var sequences = flag.Int("sequences", 3, "how many random sequences of edits, saves, kills and restarts to try")

// user does things at random. Each thing that they put in carries a number of its own, by which it can be found again.
type user struct {
	*fixture
	random *rand.Rand
	files  string // the folder that they save in
	count  int
	owed   []int // the numbers that they have put in, and have not taken out themselves
}

// numbersIn finds those in some work: as a point's x₁, as the seed, and in the student's table.
func numbersIn(file *lab.File) []int {
	numbers := []int{int(file.Trials[0].Settings.Seed)}
	for row := range file.Data.Rows() {
		numbers = append(numbers, int(file.Data.Row(row)[0]))
	}
	for word := range strings.FieldsSeq(file.Answers) {
		number, _ := strconv.Atoi(word)
		numbers = append(numbers, number)
	}
	return numbers
}

func (u *user) newNumber() int {
	u.count++
	u.owed = append(u.owed, 1000+u.count)
	return 1000 + u.count
}

func (u *user) openNumbers() []int { return numbersIn(u.documents.fileWithAnswers()) }

// giveUp forgets those of some numbers that are not in the open work.
func (u *user) giveUp(numbers []int) {
	open := u.openNumbers()
	u.owed = slices.DeleteFunc(u.owed, func(n int) bool {
		return slices.Contains(numbers, n) && !slices.Contains(open, n)
	})
}

// deliberately does something that is meant to take out or overwrite a part of the open work.
func (u *user) deliberately(action func()) {
	before := u.openNumbers()
	source := u.doc().Source
	u.do(action)
	if u.doc().Source == source {
		u.giveUp(before)
	}
}

func (u *user) somePath() string {
	return filepath.Join(u.files, fmt.Sprint(u.random.IntN(3), lab.Extension))
}

// saveOver saves with Ctrl+S or Save as. What this window itself last had in the file is meant to go.
func (u *user) saveOver(path string, conflict onConflict) {
	var old []int
	if content, err := os.ReadFile(path); err == nil && lab.ChecksumOf(content) == u.documents.origin().checksum {
		old = numbersIn(readLab(u.t, path))
	}
	u.askedName = ""
	u.must(func() error { return u.Saver.write(path, conflict) })
	if u.askedName != "" {
		u.saveAs(filepath.Join(u.files, u.askedName+lab.Extension))
	}
	u.giveUp(old)
}

// saveInAnotherWindow adds a point to one of the files.
func (u *user) saveInAnotherWindow() {
	path := u.somePath()
	if _, err := os.Stat(path); err != nil {
		return
	}
	other := start(u.t, u.folder, launch.Options{Path: path})
	other.addNumberedPoint(u.newNumber())
	other.must(other.Saver.Save)
	other.quit()
}

func (f *fixture) addNumberedPoint(number int) {
	point := make([]float64, len(f.doc().Data.Features))
	point[0] = float64(number)
	f.addPoint(point...)
}

func (u *user) paste() {
	extraFeature := strings.Repeat("5,", u.random.IntN(2))
	u.pasteTable(fmt.Sprintf("%d,%s0,a\n1,%[2]s2,b", u.newNumber(), extraFeature))
}

func (u *user) pageDown() {
	if u.shown.Lesson != nil {
		u.must(u.Lessons.Next)
	} else {
		u.do(func() { u.Playback.Next(player.Update) })
	}
}

func (u *user) restoreSomething() {
	u.documents.autosave.Flush()
	if left := u.documents.autosave.List(); len(left) > 0 {
		u.must(func() error { return u.Recovery.Restore(UnsavedWork{entry: left[u.random.IntN(len(left))]}) })
	}
}

func (u *user) moves() map[string]func() {
	setSeed := func() { u.Report(u.Editor.Set("seed", strconv.Itoa(u.newNumber()))) }
	return map[string]func(){
		"click":       func() { u.addNumberedPoint(u.newNumber()) },
		"click again": func() { u.addNumberedPoint(u.newNumber()) },
		"paste":       u.paste,
		"set":         func() { u.deliberately(setSeed) },
		"type":        func() { u.typeAnswers(fmt.Sprint(u.shown.Answers, " ", u.newNumber())) },
		"step":        func() { u.seek(3) },
		"clear":       func() { u.do(u.Editor.Clear) },
		"undo":        func() { u.deliberately(u.Editor.Undo) },
		"redo":        func() { u.deliberately(u.Editor.Redo) },
		"example":     func() { u.openExample([]string{"xor", "li-hang", "iris"}[u.random.IntN(3)]) },
		"lesson":      func() { u.beginLesson(1) },
		"page down":   u.pageDown,
		"leave":       func() { u.do(u.Lessons.Leave) },
		"save as":     func() { u.saveOver(u.somePath(), overwrite) },
		"save":        func() { u.saveOver(cmp.Or(u.shown.Path, u.somePath()), askFirst) },
		"open":        func() { _ = u.openPath(u.somePath()) }, // there may be no such file yet
		"other":       u.saveInAnotherWindow,
		"kill":        func() { u.fixture = u.kill() },
		"restart":     func() { u.fixture = u.restart() },
		"take back":   u.restoreSomething,
	}
}

// lost is what is neither on screen, in a file nor under Unsaved work.
func (u *user) lost() []int {
	places := append(u.unsavedWork(), u.documents.fileWithAnswers())
	if aside := u.documents.setAside; aside != nil {
		answers := u.documents.origins[aside.cursor.Source].answers
		places = append(places, &lab.File{Cursor: aside.cursor, Answers: answers})
	}
	paths, _ := filepath.Glob(filepath.Join(u.files, "*"))
	for _, path := range paths {
		places = append(places, readLab(u.t, path))
	}
	var found []int
	for _, file := range places {
		found = append(found, numbersIn(file)...)
	}
	return slices.DeleteFunc(slices.Clone(u.owed), func(n int) bool { return slices.Contains(found, n) })
}

func TestNothingIsLostInARandomSequence(t *testing.T) {
	for seed := range *sequences {
		u := &user{fixture: startOn(t, "four-points"), files: t.TempDir()}
		u.random = rand.New(rand.NewPCG(uint64(seed), 12))
		moves := u.moves()
		names := slices.Sorted(maps.Keys(moves))
		var done []string
		for range 70 {
			name := names[u.random.IntN(len(names))]
			done = append(done, name)
			moves[name]()
			if lost := u.lost(); len(lost) > 0 {
				t.Fatalf("sequence %d lost %v of %d: %s", seed, lost, u.count, strings.Join(done, ", "))
			}
		}
		u.quit()
	}
}
