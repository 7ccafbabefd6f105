// Package assets holds the files that are built into the program.
package assets

import "embed"

// Icon is the application's icon, rendered from icon.svg at 256 pixels.
//
//go:embed icon.png
var Icon []byte

// Regular is the text font. It has the mathematical signs and Simplified
// Chinese, so the program looks the same on a machine with no fonts.
//
//go:embed font/LabSans-Regular.ttf
var Regular []byte

// Bold is Regular's heavier partner.
//
//go:embed font/LabSans-Bold.ttf
var Bold []byte

// Examples lists the built-in examples, as TOML.
//
//go:embed examples.toml
var Examples string

// Books lists the textbooks' conventions and symbols, as TOML.
//
//go:embed books.toml
var Books string

// Iris is Edgar Anderson's measurements, as R. A. Fisher published them in 1936, from scikit-learn's copy.
//
//go:embed iris.csv
var Iris string

// Lessons are the built-in lessons, in the form that docs/classroom.md describes.
//
//go:embed lessons
var Lessons embed.FS
