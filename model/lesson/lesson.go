package lesson

import (
	"cmp"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// Lesson is a few pages. The exported field names here, and in Page and Move, are the keys of its TOML file.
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

	scene, after lab.Cursor // set by Prepare
}

// Scene is where a prepared page begins.
func (p *Page) Scene() lab.Cursor { return p.scene }

// After is where its Do leads.
func (p *Page) After() lab.Cursor { return p.after }

// Move changes a scene. Without points of its own, a page goes on from the last one's.
type Move struct {
	Example, Table   string
	Settings, Second Values
	Step             Value   // a number, or end
	Speed            float64 // if given, Do plays to the end at so many steps a second
}

// View names a part of the window that a page can open. Empty is the usual one.
type View string

// Text is a passage in one language or several.
type Text map[i18n.Language]string

// String is the passage in the user's language, or else in one that it has.
func (t Text) String() string { return cmp.Or(t[i18n.Current()], t[i18n.English], t[i18n.Chinese]) }

// Value is a setting or a claim. TOML may have it as a string, a number or a switch.
type Value string

// Values are settings by name.
type Values map[string]Value

func (v Values) settings() lab.Values {
	values := lab.Values{}
	for name, value := range v {
		values[name] = string(value)
	}
	return values
}
