package lesson

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"perceptron-lab/assets"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// newestFormat differs from format 1 only in what is chosen for
// the settings that a page leaves open, and in what is guessed of a table.
const newestFormat = 2

// Builtin lists the lessons that come with the program.
var Builtin = sync.OnceValue(func() (lessons []*Lesson) {
	paths, _ := fs.Glob(assets.Lessons, "lessons/*.toml") // only a malformed pattern gives an error
	for _, path := range paths {
		text, _ := assets.Lessons.ReadFile(path) // a file that is built in can always be read
		lessons = append(lessons, new(assets.Decode[Lesson](string(text))))
	}
	return lessons
})

// Read reads a lecturer's own lesson.
func Read(file []byte) (*Lesson, error) {
	text, err := dataset.Decode(file, "")
	if err != nil {
		return nil, i18n.Errorf("it is not UTF-8 text")
	}
	lesson := new(Lesson)
	metadata, err := toml.Decode(string(text), lesson)
	if lesson.Format > newestFormat { // that may well be the cause of any error
		return nil, i18n.Errorf("the lesson is of format %d, and this program reads up to format %d",
			lesson.Format, newestFormat)
	}
	if err != nil {
		return nil, err
	}
	for _, key := range metadata.Undecoded() {
		if !isInsideText(key) {
			return nil, i18n.Errorf("a lesson has nothing named %s", key)
		}
	}
	if len(lesson.Pages) == 0 {
		return nil, i18n.Errorf("the lesson has no [[page]]")
	}
	return lesson, nil
}

// isInsideText reports whether a key is a language of some Text. The decoder does not know that those were read.
func isInsideText(key toml.Key) bool {
	return slices.Contains(key, "title") || slices.Contains(key, "text") || slices.Contains(key, "then")
}

// UnmarshalTOML takes a string, or a table of them by language. Line breaks become spaces.
func (t *Text) UnmarshalTOML(value any) error {
	byLanguage, isTable := value.(map[string]any)
	if !isTable {
		byLanguage = map[string]any{string(i18n.English): value}
	}
	*t = Text{}
	for language, text := range byLanguage {
		words := strings.Fields(fmt.Sprint(text))
		(*t)[i18n.Language(language)] = strings.Join(words, " ")
	}
	return nil
}

// UnmarshalTOML implements toml.Unmarshaler.
func (v *Value) UnmarshalTOML(value any) error {
	*v = Value(fmt.Sprint(value))
	return nil
}
