package words

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"perceptron-lab/assets"
)

// literals walks the program's source. It gives every string in it, and those that are message ids.
func literals(t *testing.T) (all []string, ids map[string]bool) {
	ids = map[string]bool{}
	add := func(e ast.Expr) {
		if literal, ok := e.(*ast.BasicLit); ok {
			id, _ := strconv.Unquote(literal.Value)
			ids[id] = true
		}
	}
	visit := func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.BasicLit:
			all = append(all, n.Value)
		case *ast.CallExpr:
			if at, takes := map[string]int{"&{words T}": 0, "&{words Errorf}": 0, "faultf": 0, "&{words N}": 2}[fmt.Sprint(n.Fun)]; takes {
				add(n.Args[at])
			}
		case *ast.KeyValueExpr:
			if key := fmt.Sprint(n.Key); key == "Label" || key == "Prompt" {
				add(n.Value)
			}
		}
		return true
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || strings.Contains(path, ".build") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil {
			ast.Inspect(file, visit)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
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
	for _, id := range slices.Sorted(maps.Keys(ids)) {
		if !strings.ContainsFunc(verbs.ReplaceAllString(id, ""), unicode.IsLetter) {
			continue
		}
		if text := chinese()[id]; text == "" {
			t.Errorf("missing %q", id)
		} else if !slices.Equal(filled(id), filled(text)) {
			t.Errorf("%q takes other values than %q", text, id)
		}
	}
	for id := range chinese() {
		if !ids[id] {
			t.Errorf("unused %q", id)
		}
	}
}

func TestTheFontsHaveEveryGlyph(t *testing.T) {
	texts, _ := literals(t)
	texts = slices.DeleteFunc(texts, func(text string) bool { return strings.HasPrefix(text, `"[₀`) }) // a range for LaTeX
	lessons, _ := filepath.Glob("../lessons/*.toml")
	for _, path := range lessons {
		text, _ := os.ReadFile(path)
		texts = append(texts, string(text))
	}
	for _, file := range [][]byte{assets.Regular, assets.Bold} {
		font, err := sfnt.Parse(file)
		if err != nil || len(lessons) != 8 {
			t.Fatal(err, lessons)
		}
		for _, r := range strings.Join(append(texts, chineseText, assets.Examples, assets.Books), "") {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && !unicode.IsSpace(r) {
				t.Errorf("no glyph for %q", r)
			}
		}
	}
}
