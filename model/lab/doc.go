// Package lab holds what the user works on: a Document of points and the learners tried on them.
//
// A Document is never changed in place. Each edit gives a new one, so undo is a list of the old ones.
// Every setting is declared once, in Fields, and travels as text between flags, forms, books, examples and files.
package lab
