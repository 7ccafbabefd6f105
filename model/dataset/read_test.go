package dataset

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

func TestFilesAsPeopleSaveThemReadLikeTheCleanOne(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cleanWith(",", "\t"))
	must(t, err)
	for name, file := range map[string]string{
		"clean":  cleanTable,
		"CRLF":   cleanWith("\n", "\r\n"),
		"CR":     cleanWith("\n", "\r"),
		"BOM":    "\ufeff" + cleanTable,
		"UTF-16": utf16,

		"semicolons":          cleanWith(",", ";"),
		"spaces":              cleanWith(",", "   ", "\n", " \n  "),
		"padded":              cleanWith(",", " , "),
		"full-width commas":   cleanWith(",", "，"),
		"trailing separators": cleanWith("\n", ",\n"),

		"decimal commas":            cleanWith(",", ";", ".", ","),
		"decimal commas and spaces": cleanWith(",", " ", ".", ","),
		"quoted decimal commas":     cleanWith("1.5", `"1,5"`, "0.25", `"0,25"`, "0.5", `"0,5"`),
		"thousands":                 cleanWith("1200", `"1,200.0"`),
		"signs":                     cleanWith("-2", "−２", "1.5", "１．５"),
		"letter case":               cleanWith("7,8,dog", "7,8, DOG "),

		"title":          "Pets, 2020\n\n" + cleanTable,
		"padded title":   "Pets,,\n,,\n" + cleanTable,
		"comments":       "# made by hand, by me, today\n" + cleanWith("2,0.5", "# more\n2,0.5"),
		"NumPy's header": "# " + cleanTable,
		"empty rows":     cleanWith("\n", "\n\n,,\n"),
		"gaps":           cleanTable + "NA,1,cat\n1,inf,dog\n1,2,\nTotal,,\n",

		"class first": "kind,a,b\ncat,1.5,-2\ndog,0.25,3\ncat,4,1200\ndog,2,0.5\ndog,7,8",
		"counter":     "Id,a,b,kind\n1,1.5,-2,cat\n2,0.25,3,dog\n3,4,1200,cat\n4,2,0.5,dog\n5,7,8,dog",
		"R's table":   "a b kind\n1 1.5 -2 cat\n2 0.25 3 dog\n3 4 1200 cat\n4 2 0.5 dog\n5 7 8 dog",
	} {
		t.Run(name, func(t *testing.T) { checkReadsClean(t, file, Dialect{}) })
	}
}

func TestFaultsAreNamed(t *testing.T) {
	checkRefused(t, []refusal{
		{"", "no table"},
		{zipSignature, "xlsx"},
		{cleanWith("1.5,-2", "1.5cm,(2)"), "line 2, column a"},
		{cleanWith("1200", "12oo"), "line 4, column b"},
		{cleanWith("1200", "1e31"), "1e30"},
		{cleanWith(".", ","), "cells"},
		{cleanWith("3,dog", `3,"dog`), "quotation mark"},
		{cleanWith("dog", "cat"), "only one class"},
		{"about 1,2,x\n3,4,y\n5,6,x", "line 1"},
		{"u,v,w\n0,1,0.1\n1,0,0.2\n0,0,0.3\n1,1,0.4\n", "u, v"},
		{"1" + strings.Repeat(",1", MaxColumns), "limit is 1000"},
		{strings.Repeat("1,", maxLineBytes/2+1), "longer than the limit"},
	})
}

func TestAnEncodingMustBeNamed(t *testing.T) {
	file, err := simplifiedchinese.GBK.NewEncoder().String(cleanWith("cat", "猫咪"))
	must(t, err)
	checkRefused(t, []refusal{{file, "--encoding"}})

	reading, err := readAs(t, file, Dialect{Encoding: "GBK"})
	must(t, err)
	checkEqual(t, "the classes", reading.Data.Classes, []string{"dog", "猫咪"})
}

func TestAnAmbiguousDecimalMarkMustBeNamed(t *testing.T) {
	withPoints := cleanWith("1200", `"1,200"`)
	withCommas := cleanWith(",", ";", ".", ",", "1200", "1.200")
	checkRefused(t, []refusal{{withPoints, "--decimal"}, {withCommas, "--decimal"}})
	checkReadsClean(t, withPoints, Dialect{Decimal: Point})
	checkReadsClean(t, withCommas, Dialect{Decimal: Comma})
}

func TestATableCanHaveAColumnForEachPoint(t *testing.T) {
	const file = "Pets\na,1.5,0.25,4,2,7\nb,-2,3,1200,0.5,8\nkind,cat,dog,cat,dog,dog"
	checkReadsClean(t, file, Dialect{Transpose: true})

	widerThanTheLimit := strings.Repeat("1 2 ", 2000) + "\n" + strings.Repeat("0 1 ", 2000)
	reading, err := readAs(t, widerThanTheLimit, Dialect{Transpose: true})
	must(t, err)
	checkEqual(t, "the rows", reading.Data.Rows(), 4000)
}

func TestNothingIsDroppedSilently(t *testing.T) {
	reading := mustParse(t, "day,b,kind\n1,5,x\n2,?,y\n\n3,6,y\n4,7,x\n", Choice{})
	checkEqual(t, "the features", reading.Data.Features, []string{"day", "b"})
	checkEqual(t, "the rows skipped", reading.Skipped, 1)
	checkEqual(t, "the notes", reading.Notes, []string{"Skipped 1 row with a missing or non-finite value: line 3."})
}

func TestTypedNumbers(t *testing.T) {
	for text, want := range map[string]float64{
		"0.5": 0.5, "0,5": 0.5, " −２ ": -2, "1 234,5": 1234.5, "1.234": 1.234, "2.5×10⁻³": 0.0025,
	} {
		got, err := ParseNumber(text)
		must(t, err)
		checkEqual(t, text, got, want)
	}
	for text, cause := range map[string]string{
		"":      "is needed",
		"1,234": "1234 or 1.234",
		"1e31":  "too large",
		"true":  "not a number",
		"NaN":   "not a number",
		"0x10":  "not a number",
	} {
		_, err := ParseNumber(text)
		checkCause(t, text, err, cause)
	}
}

func TestLoadSaysWhyAFileCannotBeRead(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("pets.csv", []byte(cleanTable), 0o600))
	content, err := Load("pets.csv")
	must(t, err)
	checkEqual(t, "the content", string(content), cleanTable)

	must(t, os.WriteFile("old.XLS", nil, 0o600))
	for path, cause := range map[string]string{"gone.csv": "no such file", ".": "folder", "old.XLS": ".xlsx"} {
		_, err := Load(path)
		checkCause(t, path, err, cause)
	}
}

func TestALongReadReportsProgressAndCanBeCancelled(t *testing.T) {
	file := []byte(strings.Repeat("1,2,a\n3,4,b\n", cellsBetweenChecks))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var shares []float64
	_, err := Read(ctx, file, Dialect{}, func(share float64) {
		shares = append(shares, share)
		if share > 0.5 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the error is %v", err)
	}
	pastHalf := countFunc(shares, func(share float64) bool { return share > 0.5 })
	if len(shares) < 2 || !slices.IsSorted(shares) || pastHalf != 1 {
		t.Errorf("the progress was %v", shares)
	}
}

func TestMangledTablesAreRefusedOrSound(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 2))
	for range 3000 {
		checkRefusedOrSound(t, mangle(random, cleanTable, 8, "01,;. \t\n\r\"#-ex"))
	}
}

func FuzzRead(f *testing.F) {
	f.Add(cleanTable)
	f.Add("# x\n编号;a;类别\n1;0,5;是\n2;1.234,5;否\n")
	f.Add(arrayForms["X and y"])
	f.Add(arrayForms["MATLAB"])
	f.Fuzz(checkRefusedOrSound)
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
				_, err := Parse(text.String(), Choice{})
				must(b, err)
			}
		})
	}
}
