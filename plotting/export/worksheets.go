package export

import (
	"bufio"
	"context"
	"image"
	"math"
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

var ownName = regexp.MustCompile(`^((worksheet|answers)\.(md|tex)|(exercise|answer)-\d+\.(png|plab))$`)

// Worksheets fills a folder with so many exercises: the questions, the answers
// apart, their figures and a lab file for each. It leaves an earlier worksheet alone, as that may have been edited.
func Worksheets(ctx context.Context, folder string, s lab.Settings, count int, formats []explain.Format, progress dataset.Progress) error {
	earlier, _ := os.ReadDir(folder) // there need be no such folder yet
	if slices.ContainsFunc(earlier, func(e os.DirEntry) bool { return ownName.MatchString(e.Name()) }) {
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
		if ownName.MatchString(entry.Name()) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func saveAll(ctx context.Context, folder string, exercises []*lab.Document, formats []explain.Format, progress dataset.Progress) error {
	for i, doc := range exercises {
		progress(float64(i) / float64(len(exercises)))
		if err := saveExercise(ctx, folder, i, lab.FileOf(doc)); err != nil {
			return err
		}
	}
	for _, format := range formats {
		for name, key := range map[string]bool{"worksheet": false, "answers": true} {
			path := filepath.Join(folder, name+map[explain.Format]string{explain.Markdown: ".md", explain.LaTeX: ".tex"}[format])
			if err := atomicfile.Write(ctx, path, func(out *bufio.Writer) error { return lesson.WriteSheet(out, exercises, format, key) }); err != nil {
				return err
			}
		}
	}
	return nil
}

func saveExercise(ctx context.Context, folder string, i int, file *lab.File) error {
	scene, err := NewScene(file)
	if err != nil {
		return err
	}
	for key, step := range map[bool]int{false: 0, true: math.MaxInt} {
		job := Job{View: views.Plane, Theme: plotting.Light, Size: image.Pt(1000, 750), Step: step}
		if err := scene.Save(ctx, filepath.Join(folder, lesson.FileName(i, key)+".png"), job, nil); err != nil {
			return err
		}
	}
	return file.Save(ctx, filepath.Join(folder, lesson.FileName(i, false)+lab.Extension))
}
