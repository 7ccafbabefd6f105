// Package model trains one layer of threshold units.
//
// Every rule is Δw = factor · rate · e · x, so a rule's file only says what e
// is. walker.go applies it, and run.go makes the whole run seekable.
package model
