// Package model trains a perceptron, an ADALINE and their relatives.
//
// To find the algorithm, read these files in turn:
//
//   - step.go: one step, as in a textbook: forward, error, update.
//   - perceptron.go and adaline.go: what the error is. Each rule has such a file, listed in rule.go.
//   - trainer.go: steps make epochs.
//   - stop.go: when to stop.
//   - run.go: a whole run, which can be read forwards or backwards.
//
// The rest can wait. rounding.go makes float64 agree with pencil and paper. fastpath.go stands in for
// step.go on the steps that nobody looks at; it gives the same bits in less time.
package model
