// Package explain puts what the model recorded into words, formulas and tables.
// It reads steps and never computes a rule again.
//
// A Snapshot is one step of a run, and a Notation is a book's way of writing it.
// working.go writes a step out as a student would; it is a good place to begin.
package explain
