package lab

import (
	"context"
	"crypto/sha256"
	"path/filepath"
	"regexp"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/atomicfile"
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

// FileOf is a document at its start.
func FileOf(doc *Document) *File { return &File{Cursor: Cursor{Document: doc}} }

// Letter is the letter that the user has drawn to test, or nil.
func (f *File) Letter() []float64 {
	if f.View == nil {
		return nil
	}
	return f.View.Letter
}

// Save writes a lab file.
func (f *File) Save(ctx context.Context, path string) error {
	text, err := f.Encode()
	if err != nil {
		return err
	}
	return atomicfile.WriteBytes(ctx, path, text)
}

var startOfJSONObject = regexp.MustCompile(`^\x{feff}?\s*\{\s*"`)

// IsFile tells a lab file from a table.
func IsFile(path string, content []byte) bool {
	start := content[:min(len(content), 1024)]
	return strings.EqualFold(filepath.Ext(path), Extension) || startOfJSONObject.Match(start)
}

// Checksum is a checksum of a file, which shows whether someone else has changed it.
type Checksum [sha256.Size]byte

// ChecksumOf is that of a file's content.
func ChecksumOf(content []byte) Checksum { return sha256.Sum256(content) }

// View is the part of the plane in sight.
type View struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Equal  bool    `json:"equal_scales"`
	Axes   [2]int  `json:"axes"`

	// The picture that may be shown instead of the plane: letters, the hidden space or three dimensions.
	Inputs bool      `json:"inputs,omitempty"`
	Turn   float64   `json:"turn,omitempty"`
	Tilt   float64   `json:"tilt,omitempty"`
	Letter []float64 `json:"letter,omitempty"`
}

// fileHead is what every version of the format begins with.
type fileHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// fileBody is a lab file's JSON.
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

// fileLearner is a trial as a lab file holds it.
type fileLearner struct {
	Settings Values     `json:"settings"`
	Chosen   *Chosen    `json:"chosen"`
	Start    *fileStart `json:"start"`
	Checks   *checks    `json:"checks"`
}

// fileStart is a model.InitialState as a lab file holds it.
type fileStart struct {
	Weights   model.Weights `json:"weights"`
	Mean      []float64     `json:"mean,omitempty"`
	Deviation []float64     `json:"deviation,omitempty"`
	Hidden    model.Weights `json:"hidden,omitempty"`
}
