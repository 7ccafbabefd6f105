package dataset

import (
	"strings"
	"testing"
)

// guessedColumns gives "features → label", or "refused".
func guessedColumns(t *testing.T, file string, firstGuesses bool) string {
	table, err := Read(t.Context(), []byte(file), Dialect{}, nil)
	must(t, err)
	table.Format1Guesses = firstGuesses
	reading, err := table.Choose(Choice{})
	if err != nil {
		return "refused"
	}
	return strings.Join(Names(reading.Features), " ") + " → " + reading.Labels[0].Name
}

func TestFormat1LessonsKeepTheirGuesses(t *testing.T) {
	for _, c := range []struct{ name, file, usual, format1 string }{
		{
			name: "a counter with a basic name", file: "id,a,y\n1,3,0\n2,1,1\n3,2,0",
			usual: "a → y", format1: "a → y",
		},
		{
			name: "a counter with another name", file: "sample,a,y\n1,3,0\n2,1,1\n3,2,0",
			usual: "a → y", format1: "sample a → y",
		},
		{
			name: "a counter with no heading", file: "1,3,5,0\n2,1,4,1\n3,2,2,0\n4,7,1,1\n5,3,3,1",
			usual: "2 3 → 4", format1: "1 2 3 → 4",
		},
		{
			name: "truth values", file: "a,b,y\nTRUE,1,0\nFALSE,2,1",
			usual: "a b → y", format1: "b → y",
		},
		{
			name: "D in the alphabet's order", file: "A,B,C,D,F\n0,1,0,1,0\n1,1,0,0,1\n0,0,1,1,1",
			usual: "A B C D → F", format1: "A B C F → D",
		},
		{
			name: "marks that repeat", file: "ok,mark\n0,20\n0,20\n0,40\n1,40\n1,60\n1,60",
			usual: "refused", format1: "ok → mark",
		},
		{
			name: "codes in few rows", file: "0.5,1,1\n2.5,0,2\n4.5,1,3\n1.5,0,1",
			usual: "refused", format1: "1 3 → 2",
		},
		{
			name: "cells like libsvm's", file: "65,2:1\n55,2:2\n62,2:1",
			usual: "refused", format1: "1 → 2",
		},
		{
			name: "most rows skipped", file: "a,b,c\n1,,x\n2,,y\n3,4,x\n4,,y\n5,6,y",
			usual: "refused", format1: "a b → c",
		},
		{
			name: "every row skipped", file: "a,b,class\n1,,x\n,2,y",
			usual: "refused", format1: "refused",
		},
	} {
		checkEqual(t, c.name, guessedColumns(t, c.file, false), c.usual)
		checkEqual(t, c.name+" in format 1", guessedColumns(t, c.file, true), c.format1)
	}
}
