package i18n

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"perceptron-lab/assets"
	"perceptron-lab/model"
)

// idArgument is which argument of a function is a message id.
var idArgument = map[string]int{"i18n.T": 0, "i18n.Errorf": 0, "i18n.N": 2, "errorf": 0}

// constantText is the value of a string literal, or of several joined with +.
func constantText(e ast.Expr) (text string, ok bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		first, firstOK := constantText(e.X)
		second, secondOK := constantText(e.Y)
		return first + second, firstOK && secondOK
	}
	return "", false
}

// sourceFiles parses the program, without its tests and tools.
func sourceFiles(t *testing.T) (sources []*ast.File) {
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		isProgram := filepath.Ext(path) == ".go" && !strings.HasSuffix(path, "_test.go")
		if err != nil || !isProgram || strings.Contains(path, ".build") {
			return err
		}
		source, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		sources = append(sources, source)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

// literals gives every string in the program, and the message ids.
// An id is true if it must be translated, and false for a singular, which may be.
func literals(t *testing.T) (all []string, ids map[string]bool) {
	ids = map[string]bool{}
	add := func(e ast.Expr, required bool) {
		if id, isConstant := constantText(e); isConstant {
			ids[id] = ids[id] || required
		}
	}
	for _, source := range sourceFiles(t) {
		for node := range ast.Preorder(source) {
			switch n := node.(type) {
			case *ast.BasicLit:
				all = append(all, n.Value)
			case *ast.CallExpr:
				function := types.ExprString(n.Fun)
				if at, takes := idArgument[function]; takes {
					add(n.Args[at], true)
				}
				if function == "i18n.N" {
					add(n.Args[1], false)
				}
			case *ast.KeyValueExpr:
				if key := types.ExprString(n.Key); key == "Label" || key == "Prompt" {
					add(n.Value, true)
				}
			}
		}
	}
	return all, ids
}

var (
	titles = regexp.MustCompile(`(?m)^(?:title|menu) = "(.*)"`)
	verbs  = regexp.MustCompile(`%(\[\d\])?[a-z]`)
)

// filled is the values that a message takes, each with its verb.
func filled(message string) (all []string) {
	for i, verb := range verbs.FindAllString(message, -1) {
		if len(verb) == 2 {
			verb = fmt.Sprintf("%%[%d]%c", i+1, verb[1])
		}
		all = append(all, verb)
	}
	return slices.Sorted(slices.Values(all))
}

func TestEveryMessageHasItsTranslationAndNoOtherDoes(t *testing.T) {
	_, ids := literals(t)
	for _, match := range titles.FindAllStringSubmatch(assets.Examples+assets.Books, -1) {
		for id := range strings.SplitSeq(match[1], "/") {
			ids[id] = true
		}
	}
	for _, id := range ruleMessages() {
		ids[id] = true
	}
	for _, language := range translations() {
		checkTranslation(t, language, ids)
	}
}

// ruleMessages are the titles and texts of all the rules.
func ruleMessages() (ids []string) {
	for _, rule := range model.Rules {
		ids = append(ids, string(rule.Title))
		for _, text := range reflect.ValueOf(rule.Texts).Fields() {
			ids = append(ids, text.String())
		}
	}
	return ids
}

func checkTranslation(t *testing.T, language Language, ids map[string]bool) {
	messages := catalogs[language]().Messages
	for _, id := range slices.Sorted(maps.Keys(ids)) {
		if !ids[id] || !strings.ContainsFunc(verbs.ReplaceAllString(id, ""), unicode.IsLetter) {
			continue
		}
		if text := messages[id]; text == "" {
			t.Errorf("messages/%s.toml is missing %q", language, id)
		} else if !slices.Equal(filled(id), filled(text)) {
			t.Errorf("%q takes other values than %q", text, id)
		}
	}
	for id := range messages {
		if _, known := ids[id]; !known {
			t.Errorf("messages/%s.toml has the unused %q", language, id)
		}
	}
}

func TestACountOfOneTakesTheSingularWhereALanguageHasOne(t *testing.T) {
	defer SetLanguage(English)
	for language, want := range map[Language]string{English: "1 point, 2 points", Chinese: "1 个点, 2 个点"} {
		SetLanguage(language)
		if got := N(1, "%d point", "%d points") + ", " + N(2, "%d point", "%d points"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheFontsHaveEveryGlyph(t *testing.T) {
	texts, _ := literals(t)
	isLaTeXPattern := func(text string) bool { return strings.HasPrefix(text, `"[₀`) }
	texts = slices.DeleteFunc(texts, isLaTeXPattern)
	lessons, _ := filepath.Glob("../../assets/lessons/*.toml")
	messages, _ := filepath.Glob("messages/*.toml")
	for _, path := range slices.Concat(lessons, messages) {
		text, _ := os.ReadFile(path)
		texts = append(texts, string(text))
	}
	for _, file := range [][]byte{assets.Regular, assets.Bold} {
		font, err := sfnt.Parse(file)
		if err != nil || len(lessons) != 8 {
			t.Fatal(err, lessons)
		}
		for _, r := range strings.Join(append(texts, assets.Examples, assets.Books), "") {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && !unicode.IsSpace(r) {
				t.Errorf("no glyph for %q", r)
			}
		}
	}
}

func TestALocaleGetsItsLanguageOrElseEnglish(t *testing.T) {
	for locale, want := range map[string]Language{"zh-CN": Chinese, "ZH_tw": Chinese, "fr-CH": English, "": English} {
		if got := LanguageOf(locale); got != want {
			t.Errorf("%q gets %q, want %q", locale, got, want)
		}
	}
}

func TestEveryLanguageHasANameAndALocaleOfItsOwn(t *testing.T) {
	for _, language := range Languages() {
		if language.Name() == "" || LanguageOf(language.Locale()) != language {
			t.Errorf("%q is named %q, with the locale %q", language, language.Name(), language.Locale())
		}
	}
}

func TestAnErrorOfTheModelIsTranslatedWithItsValues(t *testing.T) {
	defer SetLanguage(English)
	s := model.Defaults()
	s.Order = model.Order{Kind: model.Listed, Lists: [][]int32{{6}}}
	err := s.Check(&model.Data{Classes: []string{"a", "b"}})
	if got := ErrorText(err); got != "the order names row 7, but there are only 0 rows" {
		t.Errorf("got %q", got)
	}
	SetLanguage(Chinese)
	if got := ErrorText(err); !strings.Contains(got, "7") || strings.Contains(got, "order") {
		t.Errorf("got %q", got)
	}
}

func TestShortenCountsLettersAndNotBytes(t *testing.T) {
	if got := Shorten("感知机实验室", 4) + Shorten("four", 4); got != "感知机…four" {
		t.Errorf("got %q", got)
	}
}
