package export

import (
	"bufio"
	"context"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

// worksheetFile matches the names of all that Worksheets writes.
var worksheetFile = regexp.MustCompile(`^((worksheet|answers)\.(md|tex)|(exercise|answer)-\d+\.(png|plab))$`)

// Worksheets fills a folder with so many exercises: the questions, the answers
// apart, their figures and a lab file for each. It leaves an earlier worksheet alone, as that may have been edited.
func Worksheets(
	ctx context.Context, folder string, s lab.Settings, count int, formats []explain.Format, progress dataset.Progress,
) error {
	earlier, _ := os.ReadDir(folder) // there need be no such folder yet
	if slices.ContainsFunc(earlier, func(e os.DirEntry) bool { return worksheetFile.MatchString(e.Name()) }) {
		return i18n.Errorf("%s already holds a worksheet: choose another folder, or remove that one", folder)
	}
	exercises, err := lesson.Exercises(ctx, s, count)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	err = saveAll(ctx, folder, exercises, formats, progress)
	if err != nil {
		removeWorksheet(folder) // or the folder would be refused the next time
	}
	return err
}

func removeWorksheet(folder string) {
	written, _ := os.ReadDir(folder) // the first error is the one to report
	for _, entry := range written {
		if worksheetFile.MatchString(entry.Name()) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func saveAll(
	ctx context.Context, folder string, exercises []*lab.Document, formats []explain.Format, progress dataset.Progress,
) error {
	for i, doc := range exercises {
		progress(float64(i) / float64(len(exercises)))
		if err := saveExercise(ctx, folder, i, lab.FileOf(doc)); err != nil {
			return err
		}
	}
	extensions := map[explain.Format]string{explain.Markdown: ".md", explain.LaTeX: ".tex"}
	for _, format := range formats {
		for _, sheet := range sheets {
			write := func(out *bufio.Writer) error { return lesson.WriteSheet(out, exercises, format, sheet.answers) }
			if err := atomicfile.Write(ctx, filepath.Join(folder, sheet.name+extensions[format]), write); err != nil {
				return err
			}
		}
	}
	return nil
}

// sheets are the questions, whose figures show the start, and the answers, whose figures show the end.
var sheets = []struct {
	name    string
	answers bool
	step    int
}{
	{name: "worksheet"},
	{name: "answers", answers: true, step: lab.EndOfRun},
}

func saveExercise(ctx context.Context, folder string, i int, file *lab.File) error {
	scene, err := NewScene(file)
	if err != nil {
		return err
	}
	for _, sheet := range sheets {
		job := Job{View: views.Plane, Theme: plotting.Light, Size: image.Pt(1000, 750), Step: sheet.step}
		path := filepath.Join(folder, lesson.FileName(i, sheet.answers)+".png")
		if err := scene.Save(ctx, path, job, nil); err != nil {
			return err
		}
	}
	return file.Save(ctx, filepath.Join(folder, lesson.FileName(i, false)+lab.Extension))
}
