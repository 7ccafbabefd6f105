// Package dataset makes data: by hand (points.go, letters.go), from a seed (clouds.go), or from a table.
//
// A table takes two steps. [Read] splits text, arrays written as code, or a workbook into records, finds the header
// and the rows among them, and gives a [Table] of columns. [Table.Choose] then picks the features and the label,
// guessing what it is not told, and gives the data with notes on all that it left out.
package dataset
