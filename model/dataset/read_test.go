package dataset

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"perceptron-lab/model"
)

const clean = "a,b,kind\n1.5,-2,cat\n0.25,3,dog\n4,1200,cat\n2,0.5,dog\n7,8,dog\n"

var cleanData = model.Data{
	Features: []string{"a", "b"}, X: []float64{1.5, -2, 0.25, 3, 4, 1200, 2, 0.5, 7, 8},
	Class: []uint8{0, 1, 0, 1, 1}, Classes: []string{"cat", "dog"},
}

func swap(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func read(tb testing.TB, text string, dialect Dialect, choice Choice) (*Reading, error) {
	table, err := Read(tb.Context(), []byte(text), dialect, nil)
	if err != nil {
		return nil, err
	}
	return table.Choose(choice)
}

func TestFilesAsPeopleSaveThemReadLikeTheCleanOne(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(swap(",", "\t"))
	for name, text := range map[string]string{
		"clean": clean, "CRLF": swap("\n", "\r\n"), "CR": swap("\n", "\r"), "BOM": "\ufeff" + clean, "UTF-16": utf16,
		"semicolons": swap(",", ";"), "spaces": swap(",", "   ", "\n", " \n  "), "padded": swap(",", " , "), "full-width commas": swap(",", "，"),
		"decimal commas": swap(",", ";", ".", ","), "decimal commas and spaces": swap(",", " ", ".", ","),
		"quoted decimal commas": swap("1.5", `"1,5"`, "0.25", `"0,25"`, "0.5", `"0,5"`), "thousands": swap("1200", `"1,200.0"`),
		"title": "Pets, 2020\n\n" + clean, "padded title": "Pets,,\n,,\n" + clean, "comments": "# made by hand, by me, today\n" + swap("2,0.5", "# more\n2,0.5"),
		"NumPy's header": "# " + clean, "empty rows": swap("\n", "\n\n,,\n"), "trailing separators": swap("\n", ",\n"),
		"letter case": swap("7,8,dog", "7,8, DOG "), "signs": swap("-2", "−２", "1.5", "１．５"),
		"class first": "kind,a,b\ncat,1.5,-2\ndog,0.25,3\ncat,4,1200\ndog,2,0.5\ndog,7,8",
		"counter":     "Id,a,b,kind\n1,1.5,-2,cat\n2,0.25,3,dog\n3,4,1200,cat\n4,2,0.5,dog\n5,7,8,dog",
		"R's table":   "a b kind\n1 1.5 -2 cat\n2 0.25 3 dog\n3 4 1200 cat\n4 2 0.5 dog\n5 7 8 dog",
		"gaps":        clean + "NA,1,cat\n1,inf,dog\n1,2,\nTotal,,\n",
	} {
		if got, err := read(t, text, Dialect{}, Choice{}); err != nil || !reflect.DeepEqual(*got.Data, cleanData) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestDoubtsAndFaultsAreNamed(t *testing.T) {
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String(swap("cat", "猫咪"))
	for text, cause := range map[string]string{
		swap("1.5,-2", "1.5cm,(2)"): "line 2, column a", "about 1,2,x\n3,4,y\n5,6,x": "line 1",
		gbk: "--encoding", swap("1200", `"1,200"`): "--decimal", swap("1200", "12oo"): "line 4, column b", swap("1200", "1e31"): "1e30",
		swap(".", ","): "cells", swap("3,dog", `3,"dog`): "quotation mark", swap("dog", "cat"): "only one class", "": "no table",
		"u,v,w\n0,1,0.1\n1,0,0.2\n0,0,0.3\n1,1,0.4\n": "u, v", "1" + strings.Repeat(",1", 1000): "limit is 1000", "PK\x03\x04": "xlsx",
	} {
		if _, err := read(t, text, Dialect{}, Choice{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60q: %v, which should name %q", text, err, cause)
		}
	}
	if got, err := read(t, gbk, Dialect{Encoding: "GBK"}, Choice{}); err != nil || got.Data.Classes[1] != "猫咪" {
		t.Errorf("%+v, %v", got, err)
	}
	if got, err := read(t, swap("1200", `"1,200"`), Dialect{Decimal: Point}, Choice{}); err != nil || !reflect.DeepEqual(*got.Data, cleanData) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestClassesAreSortedAndChosen(t *testing.T) {
	for _, c := range []struct {
		table  string
		choice Choice
		want   []string
	}{
		{"1,+\n2,−", Choice{}, []string{"−", "+"}},
		{"1,10\n2,9\n3,+9.0\n4,10", Choice{}, []string{"9", "10"}},
		{"1,a\n2,b\n3,c", Choice{Classes: []string{"C", "a"}}, []string{"c", "a"}},
		{"1,a\n2,b\n3,c", Choice{Positive: "a"}, []string{"not a", "a"}},
	} {
		if got, err := Parse(c.table, c.choice); err != nil || !slices.Equal(got.Data.Classes, c.want) {
			t.Errorf("%+v: %+v, %v", c, got, err)
		}
	}
}

func TestNothingIsDroppedSilently(t *testing.T) {
	got, err := Parse("day,b,kind\n1,5,x\n2,?,y\n\n3,6,y\n4,7,x\n", Choice{})
	if err != nil || got.Skipped != 1 || !strings.Contains(got.Notes[0], "line 3") || len(got.Data.Features) != 2 {
		t.Errorf("%+v, %v", got, err)
	}
}

// checkRead accepts a refusal, or sound data.
func checkRead(t *testing.T, text string) {
	got, err := read(t, text, Dialect{}, Choice{})
	if err != nil {
		return
	}
	d := got.Data
	if len(d.X) != d.Rows()*len(d.Features) || int(slices.Max(d.Class)) >= len(d.Classes) || len(d.Classes) < 2 ||
		slices.ContainsFunc(d.X, func(x float64) bool { return !(math.Abs(x) <= model.MaxMagnitude) }) {
		t.Errorf("%q gave %+v", text, d)
	}
}

func TestMangledTablesAreRefusedOrSound(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 2))
	for range 3000 {
		text := []byte(clean)
		for range 1 + random.IntN(8) {
			text[random.IntN(len(text))] = "01,;. \t\n\r\"#-ex"[random.IntN(14)]
		}
		checkRead(t, string(text))
	}
}

func FuzzRead(f *testing.F) {
	f.Add(clean)
	f.Add("# x\n编号;a;类别\n1;0,5;是\n2;1.234,5;否\n")
	f.Add(arrayForms["X and y"])
	f.Add(arrayForms["MATLAB"])
	f.Fuzz(checkRead)
}

func BenchmarkRead(b *testing.B) {
	for _, rows := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint("rows=", rows), func(b *testing.B) {
			var text strings.Builder
			random := rand.New(rand.NewPCG(1, 1))
			for i := range rows {
				fmt.Fprintf(&text, "%.6f,%.6f,%d\n", random.NormFloat64(), random.NormFloat64(), i%2)
			}
			for b.Loop() {
				if _, err := Parse(text.String(), Choice{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
