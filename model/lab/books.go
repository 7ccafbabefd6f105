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

// Book is a textbook's symbols and conventions. Its field names are the keys of assets/books.toml.
type Book struct {
	Name    string
	Title   string // a message id
	Symbols explain.Symbols
	All     Values            // for every rule
	Rules   map[string]Values // in addition, by the rule's name
	Free    []string          // conventions that it leaves to each exercise
}

// Books lists the books. The first is the program's own way.
var Books = sync.OnceValue(func() []*Book {
	return assets.Decode[struct{ Book []*Book }](assets.Books).Book
})

// usualConventions are the settings in which books differ, as they are where a book says nothing.
var usualConventions = Values{
	FormSetting:       "difference",
	TargetsSetting:    "bipolar",
	AtZeroSetting:     "positive",
	DeadZoneSetting:   "0",
	FactorSetting:     "1",
	NormalizedSetting: "false",
	BiasSetting:       "w0",
	BiasRateSetting:   Auto,
}

func bookChoices() (choices []Choice) {
	for _, book := range Books() {
		choices = append(choices, Choice{Value: book.Name, Label: book.Title})
	}
	return choices
}

// TheBook is the book that was last chosen.
func (s Settings) TheBook() *Book {
	i := slices.IndexFunc(Books(), func(book *Book) bool { return book.Name == s.Book })
	return Books()[i]
}

func (b *Book) isTextbook() bool { return b != Books()[0] }

// bookValues is all that the book says for the rule in force.
func (s Settings) bookValues() Values {
	values := maps.Clone(usualConventions)
	maps.Copy(values, s.TheBook().All)
	maps.Copy(values, s.TheBook().Rules[s.Rule.Name])
	maps.Copy(values, requiredBy(s.Rule, model.AtZero(values[AtZeroSetting])))
	return values
}

// requiredBy is the conventions in which a rule leaves no choice, given the output at net = 0 that is wanted.
// A smooth unit's targets are the ends of its range.
func requiredBy(rule *model.Rule, atZero model.AtZero) Values {
	if rule.Smooth == nil {
		return nil
	}
	required := Values{TargetsSetting: string(rule.Smooth.Targets)}
	if rule.Smooth.Targets == model.Binary && atZero == model.Zero { // 0 would be both a class and neither
		required[AtZeroSetting] = usualConventions[AtZeroSetting]
	}
	return required
}

// followNewBook sets every convention, and the symbols.
func (s *Settings) followNewBook(before Settings) error {
	s.ByBook = s.TheBook().isTextbook()
	s.Symbols = s.TheBook().Symbols.Or(explain.DefaultNotation().Symbols)
	return s.setPlainly(s.bookValuesReplacing(before.bookValues()))
}

// followBookForNewRule sets only the conventions that the book gives
// differently for the new rule, and those that the rule requires.
func (s *Settings) followBookForNewRule(before Settings) error {
	old := before.bookValues()
	values := s.bookValuesReplacing(old)
	maps.DeleteFunc(values, func(name, value string) bool { return value == old[name] })
	maps.Copy(values, requiredBy(s.Rule, s.AtZero))
	return s.setPlainly(values)
}

// bookValuesReplacing is the book's values, and the default for any other setting that still has an old book's value.
func (s Settings) bookValuesReplacing(old Values) Values {
	values := s.bookValues()
	for name, oldValue := range old {
		if !values.Has(name) && s.Text(name) == oldValue {
			values[name] = Defaults().Text(name)
		}
	}
	return values
}

// setPlainly changes the given settings and no others.
func (s *Settings) setPlainly(values Values) error {
	for name, value := range values {
		if err := FieldNamed(name).set(s, value); err != nil {
			return err
		}
	}
	return nil
}

// Custom reports whether a convention differs from the book's.
func (s Settings) Custom() bool {
	for name, value := range s.bookValues() {
		field := FieldNamed(name)
		ofExercise := name == RateSetting || name == WeightsSetting || slices.Contains(s.TheBook().Free, name)
		applies := field.Applies == nil || field.Applies(s)
		if applies && !ofExercise && field.Get(s) != value {
			return true
		}
	}
	return false
}

// Conventions are the settings that belong to the course and not to one exercise.
func (s Settings) Conventions() Values {
	values := Values{}
	for _, name := range []string{RuleSetting, BookSetting, ModeSetting} {
		values[name] = s.Text(name)
	}
	for name := range usualConventions {
		values[name] = s.Text(name)
	}
	return values
}

// BookTitle names the conventions in force.
func (s Settings) BookTitle() string {
	title := i18n.Lookup(s.TheBook().Title)
	switch {
	case !s.Custom():
		return title
	case s.TheBook().isTextbook():
		return i18n.T("Custom, from %s", title)
	}
	return i18n.T("Custom")
}
