// Package analysis finds what is true of the points whatever a run does:
// whether they can be separated, by what margin, and which rates are stable.
package analysis
