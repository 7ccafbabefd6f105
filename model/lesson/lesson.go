package lesson

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"perceptron-lab/assets"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// newestFormat differs from format 1 only in what is chosen for the settings that a page leaves open, and in what is guessed of a table.
const newestFormat = 2

// Lesson is a few pages, read from TOML as docs/classroom.md describes.
type Lesson struct {
	Format int
	Title  Text
	Pages  []*Page `toml:"page"`
}

// Page sets a scene, says what to look at, and waits for something to be done.
type Page struct {
	Text Text
	Move      // made before the page is shown
	Show View // what stands beside the plane

	Do     *Move  // what Show me and a clicker do in the student's place
	Until  Claims // what the page waits for
	Then   Text   // said once that holds
	Claims Claims // what the texts say of the scene after Do

	scene, after lab.Cursor
}

// Move changes a scene. Without points of its own, a page goes on from the last one's.
type Move struct {
	Example, Table   string
	Settings, Second Values
	Step             Value   // a number, or end
	Speed            float64 // if given, Do plays to the end at so many steps a second

	firstFormat bool
}

// View names a part of the window that a page can open. Empty is the usual one.
type View string

// Text is a passage in one language or several.
type Text map[i18n.Language]string

// UnmarshalTOML takes a string, or a table of them by language.
func (t *Text) UnmarshalTOML(value any) error {
	*t = Text{}
	table, several := value.(map[string]any)
	if !several {
		table = map[string]any{string(i18n.English): value}
	}
	for language, text := range table {
		(*t)[i18n.Language(language)] = strings.Join(strings.Fields(fmt.Sprint(text)), " ")
	}
	return nil
}

func (t Text) String() string { return cmp.Or(t[i18n.Current()], t[i18n.English], t[i18n.Chinese]) }

// Value is a setting or a claim. TOML may have it as a string, a number or a switch.
type Value string

// UnmarshalTOML implements toml.Unmarshaler.
func (v *Value) UnmarshalTOML(value any) error {
	*v = Value(fmt.Sprint(value))
	return nil
}

// Values are settings by name.
type Values map[string]Value

func (v Values) settings() lab.Values {
	values := lab.Values{}
	for name, value := range v {
		values[name] = string(value)
	}
	return values
}

// Builtin lists the lessons that come with the program.
var Builtin = sync.OnceValue(func() (all []*Lesson) {
	paths, _ := fs.Glob(assets.Lessons, "lessons/*.toml") // the pattern is sound
	for _, path := range paths {
		text, _ := assets.Lessons.ReadFile(path) // and the files are built in
		all = append(all, new(assets.Decode[Lesson](string(text))))
	}
	return all
})

// Read reads a lecturer's own lesson.
func Read(file []byte) (*Lesson, error) {
	text, err := dataset.Decode(file, "")
	if err != nil {
		return nil, i18n.Errorf("it is not UTF-8 text")
	}
	l := new(Lesson)
	read, err := toml.Decode(string(text), l)
	if l.Format > newestFormat {
		return nil, i18n.Errorf("the lesson is of format %d, and this program reads up to format %d", l.Format, newestFormat)
	} else if err != nil {
		return nil, err
	}
	for _, key := range read.Undecoded() {
		if !slices.ContainsFunc(key, func(part string) bool { return part == "text" || part == "then" || part == "title" }) {
			return nil, i18n.Errorf("a lesson has nothing named %s", key)
		}
	}
	if len(l.Pages) == 0 {
		return nil, i18n.Errorf("the lesson has no [[page]]")
	}
	return l, nil
}

// Prepare makes every page's scene, so that a fault in any is found before the lesson begins.
// The pages may show any of the given views.
func (l *Lesson) Prepare(views []View) error {
	var place lab.Cursor
	for i, page := range l.Pages {
		page.firstFormat = l.Format < newestFormat
		if page.Do != nil {
			page.Do.firstFormat = page.firstFormat
		}
		if err := page.prepare(place, views); err != nil {
			return i18n.Errorf("page %d: %w", i+1, err)
		}
		if page.firstFormat {
			page.keepFirstDefaults()
		}
		place = page.after
	}
	return nil
}

func (p *Page) prepare(last lab.Cursor, views []View) (err error) {
	if p.Show != "" && !slices.Contains(views, p.Show) {
		return i18n.Errorf("%q is not one of %s", p.Show, strings.Trim(fmt.Sprint(views), "[]"))
	}
	if p.scene, err = p.apply(last); err != nil {
		return err
	}
	if p.after = p.scene; p.Do != nil {
		p.after, err = p.Do.apply(p.scene)
	}
	return cmp.Or(err, p.Until.check(), p.Claims.check())
}

// keepFirstDefaults has a page of format 1 take the steps that its texts were written for.
func (p *Page) keepFirstDefaults() {
	p.scene.Source.FirstDefaults = true
	p.after.Source.FirstDefaults = true
}

// Scene is where a prepared page begins.
func (p *Page) Scene() lab.Cursor { return p.scene }

// After is where its Do leads.
func (p *Page) After() lab.Cursor { return p.after }

func (m *Move) points(last *lab.Document) (*lab.Document, error) {
	switch {
	case m.Example != "":
		return lab.OpenExample(m.Example)
	case m.Table != "":
		table, err := dataset.Read(context.Background(), []byte(m.Table), dataset.Dialect{}, nil)
		if err != nil {
			return nil, err
		}
		table.FirstGuesses = m.firstFormat
		reading, err := table.Choose(dataset.Choice{})
		if err != nil {
			return nil, err
		}
		return lab.New(&lab.Source{}, reading.Data), nil
	case last == nil:
		return nil, i18n.Errorf("the first page needs an example or a table")
	}
	return last, nil
}

func (m *Move) apply(last lab.Cursor) (place lab.Cursor, err error) {
	doc, err := m.points(last.Document)
	if err == nil {
		doc, err = doc.Set(0, m.Settings.settings())
	}
	if err == nil && m.Second != nil {
		doc, err = doc.Compare(m.Second.settings())
	}
	if err != nil {
		return place, err
	}
	switch place.Document = doc; {
	case m.Speed > 0:
		place.Step = math.MaxInt
	case m.Step != "":
		place.Step, err = lab.ParseStep(string(m.Step))
	case last.Document != nil && doc.SameRuns(last.Document):
		place.Step = last.Step
	}
	return place, err
}
