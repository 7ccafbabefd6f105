package workspace

import (
	"context"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// Import is a table that has been read, and waits for the user to say how it is meant.
type Import struct {
	opener  *Opener
	path    string // empty if it was pasted
	content []byte
	dialect dataset.Dialect
	choice  dataset.Choice

	table   *dataset.Table
	reading *dataset.Reading
	err     error // why the table cannot be opened as chosen
}

// ImportPreview is how an Import stands.
type ImportPreview struct {
	Title   string
	Dialect dataset.Dialect
	Choice  dataset.Choice
	Table   *dataset.Table
	Roles   []ColumnRole // of the table's columns
	Classes []string     // to choose from, if one column has them
	Summary string       // of the points that it would give, unless there is an error
	Err     error
}

// ColumnRole is what a column of a table is used for.
type ColumnRole int

// The roles.
const (
	Unused ColumnRole = iota
	Feature
	Label
)

func (im *Import) title() string {
	if im.path == "" {
		return i18n.T("Pasted")
	}
	return filepath.Base(im.path)
}

func (im *Import) setTable(table *dataset.Table, err error) {
	im.table = table
	im.err = err
	im.dialect.Sheet = table.Sheet
	im.choose(dataset.Choice{})
}

func (im *Import) choose(choice dataset.Choice) {
	im.choice = choice
	im.reading = new(dataset.Reading)
	if im.table.Columns != nil {
		im.reading, im.err = im.table.Choose(choice)
	}
}

// isPlain reports whether there is nothing to choose and nothing to tell.
func (im *Import) isPlain() bool {
	reading := im.reading
	return im.err == nil && reading.Notes == nil && len(reading.Features) == 2 && len(reading.Data.Classes) == 2
}

// SetDialect begins to read the table again in another way, and calls done when it has.
func (im *Import) SetDialect(dialect dataset.Dialect, done func()) error {
	im.dialect = dialect
	content := im.content
	tasks := im.opener.tasks
	tasks.Cancel()
	return tasks.start(i18n.T("Opening"), func(ctx context.Context, progress dataset.Progress) (func(), error) {
		table, err := dataset.Read(ctx, content, dialect, progress)
		return func() {
			im.setTable(table, err)
			done()
		}, nil
	})
}

func (im *Import) roles() []ColumnRole {
	roleOf := map[*dataset.Column]ColumnRole{}
	for _, column := range im.reading.Features {
		roleOf[column] = Feature
	}
	for _, column := range im.reading.Labels {
		roleOf[column] = Label
	}
	roles := make([]ColumnRole, len(im.table.Columns))
	for i, column := range im.table.Columns {
		roles[i] = roleOf[column]
	}
	return roles
}

// SetRole gives a column another use. The columns keep the table's order, whatever the order of the calls.
func (im *Import) SetRole(column int, role ColumnRole) {
	roles := im.roles()
	labelsChange := roles[column] == Label || role == Label
	roles[column] = role
	having := map[ColumnRole][]*dataset.Column{}
	for i, role := range roles {
		having[role] = append(having[role], im.table.Columns[i])
	}
	choice := im.choice
	if labelsChange { // the classes that were chosen go with the old labels
		// An empty list is no label at all, while nil would have one guessed.
		choice = dataset.Choice{Label: append([]string{}, dataset.Names(having[Label])...)}
	}
	choice.Features = dataset.Names(having[Feature])
	im.choose(choice)
}

func (im *Import) classes() []string {
	if len(im.reading.Labels) != 1 {
		return nil
	}
	all := im.reading.Labels[0].Classes()
	return all[:min(len(all), dataset.MaxClasses)]
}

// KeepClasses leaves out the rows of all other classes.
func (im *Import) KeepClasses(kept []string) {
	choice := im.choice
	isDropped := func(name string) bool { return !slices.Contains(kept, name) }
	choice.Classes = slices.DeleteFunc(slices.Clone(im.classes()), isDropped)
	im.choose(choice)
}

// SetPositive names the positive class, or with "" takes the classes as they are listed.
func (im *Import) SetPositive(class string) {
	choice := im.choice
	choice.Positive = class
	im.choose(choice)
}

// Preview is how it stands.
func (im *Import) Preview() ImportPreview {
	preview := ImportPreview{
		Title:   im.title(),
		Dialect: im.dialect,
		Choice:  im.choice,
		Table:   im.table,
		Roles:   im.roles(),
		Classes: im.classes(),
		Err:     im.err,
	}
	if im.err == nil {
		doc := im.opener.documents.current.WithLearnersOn(lab.FromReading("", im.reading))
		asLabelled := model.Bipolar
		if doc.Data.Classes[0] == "0" {
			asLabelled = model.Binary
		}
		preview.Summary = explain.DescribeData(doc.Data, asLabelled) + ".\n" + remarksOn(doc)
	}
	return preview
}

// Open replaces the open work with the table's points. The preview must have no error.
func (im *Import) Open() {
	points := lab.FromReading(im.title(), im.reading)
	from := new(origin)
	guessedColumns := reflect.DeepEqual(im.choice, dataset.Choice{})
	guessedDialect := im.dialect == dataset.Dialect{Sheet: im.dialect.Sheet}
	if im.path != "" && guessedColumns && guessedDialect {
		from.saved = points // opening the file again gives the same points
	}
	im.opener.openPoints(points, from)
	status := im.opener.status
	status.message = strings.TrimSpace(im.reading.Columns() + " " + status.message)
}

// Close frees the table, as Fyne holds on to a dialog's widgets, and through them to the Import, for minutes.
func (im *Import) Close() {
	im.opener.tasks.Cancel() // which can only be reading it again
	im.content = nil
	im.table = new(dataset.Table)
	im.reading = new(dataset.Reading)
}
