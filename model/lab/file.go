package lab

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// A lab file is JSON, described in docs/files.md.
const (
	Extension   = ".plab"
	fileFormat  = "perceptron-lab"
	fileVersion = 2
)

// File is what a lab file holds.
type File struct {
	Cursor
	View     *View    // nil to show all the points
	Path     string   // where it was read from, if it is a lab file
	Checksum Checksum // of what was read

	// Answers is the table typed into Check my working. Only copies of unsaved work
	// have it, as a lab file that is handed out must not give the answers away.
	Answers string
}

// Checksum is a checksum of a file, which shows whether someone else has changed it.
type Checksum [sha256.Size]byte

// ChecksumOf is that of a file's content.
func ChecksumOf(content []byte) Checksum { return sha256.Sum256(content) }

// Letter is the letter that the user has drawn to test, or nil.
func (f *File) Letter() []float64 {
	if f.View == nil {
		return nil
	}
	return f.View.Letter
}

// FileOf is a document at its start.
func FileOf(doc *Document) *File { return &File{Cursor: Cursor{Document: doc}} }

// View is the part of the plane in sight.
type View struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Equal  bool    `json:"equal_scales"`
	Axes   [2]int  `json:"axes"`

	// The picture that may stand in the plane's place: letters, the hidden space or three dimensions.
	Inputs bool      `json:"inputs,omitempty"`
	Turn   float64   `json:"turn,omitempty"`
	Tilt   float64   `json:"tilt,omitempty"`
	Letter []float64 `json:"letter,omitempty"`
}

type fileHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type fileBody struct {
	fileHead
	Title     string           `json:"title"`
	Features  []string         `json:"features"`
	Classes   []string         `json:"classes"`
	Labels    []string         `json:"labels,omitempty"`
	Codes     []model.UnitMask `json:"codes,omitempty"`
	Learners  []fileLearner    `json:"learners"`
	Position  int              `json:"position"`
	KeepGoing int              `json:"keep_going,omitempty"`
	View      *View            `json:"view,omitempty"`
	Answers   string           `json:"answers,omitempty"`
	Points    [][]*float64     `json:"points,omitempty"` // pointers, as null would otherwise read as 0
}

// Encode is the file's text, with a line for each point.
func (f *File) Encode() ([]byte, error) {
	data := f.Data
	body := fileBody{
		fileHead: fileHead{fileFormat, fileVersion}, Title: f.Title(), Features: data.Features, Classes: data.Classes,
		Labels: data.Labels, Codes: data.Codes, Position: f.Step, KeepGoing: f.Extensions, View: f.View, Answers: f.Answers,
	}
	for trial := range f.Trials {
		learner, err := f.fileLearner(trial)
		if err != nil {
			return nil, err
		}
		body.Learners = append(body.Learners, learner)
	}
	text, err := json.MarshalIndent(body, "", "  ")
	if err != nil {
		return nil, err
	}
	text = append(bytes.TrimSuffix(text, []byte("\n}")), ",\n  \"points\": ["...)
	for row, class := range data.Class {
		text = append(text, ",\n    ["[1-min(row, 1):]...)
		for _, x := range data.Row(row) {
			text = append(append(text, explain.Plain(x)...), ", "...)
		}
		if text = append(strconv.AppendInt(text, int64(class), 10), ']'); len(text) > dataset.MaxBytes-16 {
			return nil, i18n.Errorf("the lab file would be larger than the limit of %d MB: keep fewer features or rows", dataset.MaxBytes>>20)
		}
	}
	return append(text, "\n  ]\n}\n"...), nil
}

// Save writes a lab file.
func (f *File) Save(ctx context.Context, path string) error {
	text, err := f.Encode()
	if err != nil {
		return err
	}
	return atomicfile.WriteBytes(ctx, path, text)
}

// IsFile tells a lab file from a table.
func IsFile(path string, content []byte) bool {
	return strings.EqualFold(filepath.Ext(path), Extension) || jsonObject.Match(content[:min(len(content), 1024)])
}

var jsonObject = regexp.MustCompile(`^\x{feff}?\s*\{\s*"`)

func damaged(why error) error { return i18n.Errorf("the lab file is damaged: %s", i18n.ErrorText(why)) }

// Decode reads a lab file. It checks all of it, as it may come from anywhere.
func Decode(content []byte) (*File, error) {
	text, err := dataset.Decode(content, "")
	if err != nil {
		return nil, damaged(i18n.Errorf("it is not text"))
	}
	var body fileBody
	err = json.Unmarshal(text, &body) // this fills in what it can, so a newer file is known even if its fields have changed
	switch {
	case body.Format == fileFormat && body.Version > fileVersion:
		return nil, i18n.Errorf("it is a lab file of version %d, and this program reads up to version %d: get a newer Perceptron Lab", body.Version, fileVersion)
	case err != nil:
		return nil, damaged(err)
	case body.Format != fileFormat || body.Version < 1:
		return nil, i18n.Errorf("it is JSON, but not a lab file")
	}
	f, err := body.file()
	if err != nil {
		return nil, damaged(err)
	}
	f.Checksum = ChecksumOf(content)
	return f, nil
}

func (b *fileBody) file() (*File, error) {
	data, err := b.data()
	switch {
	case err != nil:
		return nil, err
	case len(b.Learners) < 1 || len(b.Learners) > 2:
		return nil, i18n.Errorf("it must have one learner or two")
	case b.Position < 0 || b.KeepGoing < 0 || !b.View.fits(data):
		return nil, i18n.Errorf("its position or view is impossible")
	}
	doc := New(&Source{Title: b.Title}, data)
	doc.Trials = make([]Trial, len(b.Learners))
	for i, learner := range b.Learners {
		if doc.Trials[i], err = learner.trial(data, b.Version); err != nil {
			return nil, err
		}
	}
	doc.Source.Presets = doc.Trials
	return &File{Cursor: Cursor{doc, b.Position, b.KeepGoing}, View: b.View, Answers: b.Answers}, nil
}

func (v *View) fits(data *model.Data) bool {
	if v == nil {
		return true
	}
	n := len(data.Features)
	if v.Letter != nil && (len(v.Letter) != n || !dataset.AreLetters(&model.Data{Features: data.Features, X: v.Letter})) {
		return false
	}
	return v.Width > 0 && v.Height > 0 && v.Axes[0] != v.Axes[1] && v.Axes[0] >= 0 && v.Axes[1] >= min(n-2, 0) && max(v.Axes[0], v.Axes[1]) < n
}

func (b *fileBody) checkShape() error {
	switch classes := len(b.Classes); {
	case len(b.Features) < 1 || len(b.Features) > dataset.MaxColumns:
		return i18n.Errorf("it must have 1 to %d features", dataset.MaxColumns)
	case classes < 2 || classes > dataset.MaxClasses:
		return i18n.Errorf("it must have 2 to %d classes", dataset.MaxClasses)
	case b.Points == nil || len(b.Points) > dataset.MaxRows:
		return i18n.Errorf("it must list its points, and at most %d", dataset.MaxRows)
	case b.Labels != nil && (len(b.Labels) < 2 || len(b.Labels) > model.MaxUnits || len(b.Codes) != classes):
		return i18n.Errorf("its labels and codes do not match its classes")
	}
	return nil
}

func (b *fileBody) data() (*model.Data, error) {
	if err := b.checkShape(); err != nil {
		return nil, err
	}
	data, n := &model.Data{Features: b.Features, Classes: b.Classes, Labels: b.Labels, Codes: b.Codes}, len(b.Features)
	for row, point := range b.Points {
		bad := len(point) != n+1 || slices.ContainsFunc(point, func(x *float64) bool { return x == nil || math.Abs(*x) > model.MaxMagnitude })
		if bad || *point[n] != math.Trunc(*point[n]) || *point[n] < 0 || *point[n] >= float64(len(b.Classes)) {
			return nil, i18n.Errorf("point %d is not %d numbers and then the number of a class", row+1, n)
		}
		for _, x := range point[:n] {
			data.X = append(data.X, *x+0)
		}
		data.Class = append(data.Class, uint8(*point[n]))
	}
	return data, nil
}
