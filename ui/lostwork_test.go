package ui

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

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/ui/launch"
)

var sequences = flag.Int("sequences", 3, "how many random sequences of edits, saves, kills and restarts to try")

// user does things at random. Each thing that they put in carries a number of its own, by which it can be found again.
type user struct {
	*bench
	*rand.Rand
	files string // the folder that they save in
	count int
	owed  []int // the numbers that they have put in, and have not taken out themselves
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

func (u *user) next() int {
	u.count++
	u.owed = append(u.owed, 1000+u.count)
	return 1000 + u.count
}

// deliberately does something that is meant to take out or overwrite what is on the desk.
func (u *user) deliberately(action func()) {
	before, source := numbersIn(u.copyOfWork()), u.doc.Source
	u.try(action)
	after := numbersIn(u.copyOfWork())
	if u.doc.Source == source {
		u.owed = slices.DeleteFunc(u.owed, func(n int) bool { return slices.Contains(before, n) && !slices.Contains(after, n) })
	}
}

func (u *user) path() string { return filepath.Join(u.files, fmt.Sprint(u.IntN(3), lab.Extension)) }

// saveOver saves with Ctrl+S or Save as. What this window itself last had in the file is meant to go.
func (u *user) saveOver(path string, changed ifChanged) {
	var old []int
	if content, err := os.ReadFile(path); err == nil && lab.ChecksumOf(content) == u.origin().stamp {
		old = numbersIn(readLab(u.t, path))
	}
	u.try(func() { u.saveTo(path, changed) })
	if u.inDialog() {
		u.tapButton("Save")
	}
	onDesk := numbersIn(u.copyOfWork())
	u.owed = slices.DeleteFunc(u.owed, func(n int) bool { return slices.Contains(old, n) && !slices.Contains(onDesk, n) })
}

// saveInAnotherWindow adds a point to one of the files.
func (u *user) saveInAnotherWindow() {
	path := u.path()
	if _, err := os.Stat(path); err != nil {
		return
	}
	other := &user{bench: openBench(u.t, u.unsavedFolder, launch.Options{Path: path})}
	other.click(u.next())
	other.try(other.save)
	other.end()
}

func (u *user) click(number int) {
	point := make([]float64, len(u.doc.Data.Features))
	point[0] = float64(number)
	u.try(func() { u.editPoints(dataset.Add(u.doc.Data, point, 1)) })
}

func (u *user) moves() map[string]func() {
	return map[string]func(){
		"click":       func() { u.click(u.next()) },
		"click again": func() { u.click(u.next()) },
		"paste":       func() { u.pasteTable(fmt.Sprintf("%d,%s0,a\n1,%[2]s2,b", u.next(), strings.Repeat("5,", u.IntN(2)))) },
		"set":         func() { u.deliberately(func() { u.set("seed", strconv.Itoa(u.next())) }) },
		"type":        func() { u.typeAnswers(fmt.Sprint(u.origin().answers, " ", u.next())) },
		"step":        func() { u.try(func() { u.player.Seek(3) }) },
		"clear":       func() { u.try(u.clear) },
		"undo":        func() { u.deliberately(u.undo) },
		"redo":        func() { u.deliberately(u.redo) },
		"example":     func() { u.try(func() { u.openExample([]string{"xor", "li-hang", "iris"}[u.IntN(3)]) }) },
		"lesson":      func() { u.try(func() { u.beginBuiltin(lesson.Builtin()[1]) }) },
		"page down":   func() { u.try(u.clickerNext) },
		"leave":       func() { u.try(u.leaveLesson) },
		"save as":     func() { u.saveOver(u.path(), replace) },
		"save":        func() { u.saveOver(cmp.Or(u.origin().path, u.path()), askFirst) },
		"open":        func() { u.try(func() { u.openPath(u.path()) }) },
		"other":       u.saveInAnotherWindow,
		"kill":        func() { u.bench = u.kill() },
		"restart":     func() { u.bench = u.restart() },
		"take back": func() {
			u.keeper.Flush()
			if left := u.keeper.List(); len(left) > 0 {
				u.try(func() { u.takeBack(left[u.IntN(len(left))], false) })
			}
		},
	}
}

// lost is what is neither on screen, in a file nor under Unsaved work.
func (u *user) lost() []int {
	places := append(u.left(), u.copyOfWork())
	if u.class != nil {
		waiting := *u.class.work
		waiting.Answers = u.origins[waiting.Source].answers
		places = append(places, &waiting)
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
		u := &user{bench: newBench(t, "four-points"), Rand: rand.New(rand.NewPCG(uint64(seed), 12)), files: t.TempDir()}
		moves := u.moves()
		names := slices.Sorted(maps.Keys(moves))
		var done []string
		for range 70 {
			name := names[u.IntN(len(names))]
			done = append(done, name)
			moves[name]()
			if lost := u.lost(); len(lost) > 0 {
				t.Fatalf("sequence %d lost %v of %d: %s", seed, lost, u.count, strings.Join(done, ", "))
			}
		}
		u.end()
	}
}
