package lab

import (
	"maps"
	"slices"
	"sync"

	"perceptron-lab/assets"
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Book is a textbook's symbols and conventions, described in assets/books.toml.
type Book struct {
	Name    string
	Title   string // a message id
	Symbols explain.Symbols
	All     Values
	Rules   map[string]Values // by the rule's name
	Free    []string          // conventions that it leaves to each exercise
}

// Books lists the books. The first is the program's own way.
var Books = sync.OnceValue(func() []*Book {
	return assets.Decode[struct{ Book []*Book }](assets.Books).Book
})

// conventions are the settings in which books differ, as they are where a book says nothing.
var conventions = Values{
	"form": "difference", "targets": "bipolar", "at-zero": "positive", "dead-zone": "0",
	"factor": "1", "normalized": "false", "bias": "w0", "bias-rate": Auto,
}

func bookChoices() (choices []Choice) {
	for _, b := range Books() {
		choices = append(choices, Choice{b.Name, b.Title})
	}
	return choices
}

// TheBook is the book that was last chosen.
func (s Settings) TheBook() *Book {
	return Books()[slices.IndexFunc(Books(), func(b *Book) bool { return b.Name == s.Book })]
}

// bookValues is all that the book says for the rule in force.
func (s Settings) bookValues() Values {
	values := maps.Clone(conventions)
	maps.Copy(values, s.TheBook().All)
	maps.Copy(values, s.TheBook().Rules[s.Rule.Name])
	if f := s.Rule.Activation; f != nil { // its range leaves a book no choice
		values["targets"] = string(f.Targets)
		if f.Targets == model.Binary && values["at-zero"] == string(model.Zero) {
			values["at-zero"] = conventions["at-zero"]
		}
	}
	return values
}

// followBook applies the book after it or the rule has changed. A new book sets
// every convention; a new rule only those that the book gives differently for it.
func (s *Settings) followBook(before Settings, chosen bool) error {
	old, values := before.bookValues(), s.bookValues()
	for _, field := range Fields {
		value, named := values[field.Name]
		if !named && old[field.Name] == field.Get(*s) {
			value, named = field.Get(Defaults()), true // it came with the last book, so it goes with it
		}
		if named && (chosen || value != old[field.Name]) {
			if err := field.set(s, value); err != nil {
				return err
			}
		}
	}
	s.ByBook = s.TheBook() != Books()[0]
	s.Symbols = s.TheBook().Symbols.Or(explain.DefaultNotation().Symbols)
	return nil
}

// Custom reports whether a convention differs from the book's. The rate and the start belong to the exercise.
func (s Settings) Custom() bool {
	for name, value := range s.bookValues() {
		field := FieldNamed(name)
		exempt := name == "rate" || name == "weights" || slices.Contains(s.TheBook().Free, name) || (field.Applies != nil && !field.Applies(s))
		if !exempt && field.Get(s) != value {
			return true
		}
	}
	return false
}

// Conventions are the settings that belong to the course and not to one exercise.
func (s Settings) Conventions() Values {
	values := Values{}
	for _, field := range Fields {
		if _, is := conventions[field.Name]; is || field.Name == "rule" || field.Name == "book" || field.Name == "mode" {
			values[field.Name] = field.Get(s)
		}
	}
	return values
}

// BookTitle names the conventions in force.
func (s Settings) BookTitle() string {
	title := i18n.Lookup(s.TheBook().Title)
	if s.Custom() && s.TheBook() == Books()[0] {
		return i18n.T("Custom")
	} else if s.Custom() {
		return i18n.T("Custom, from %s", title)
	}
	return title
}
