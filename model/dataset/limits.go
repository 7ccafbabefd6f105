package dataset

// The limits of a table.
const (
	MaxRows    = 2_000_000
	MaxColumns = 1000
	MaxClasses = 64
	MaxBytes   = 256 << 20 // also when unzipped

	maxLineBytes = 4 << 20

	// Arrays written as code are held whole, at many times their size.
	maxArrayBytes = 8 << 20

	// A table with a column for each point is held whole too.
	maxTransposedCells = 10_000_000

	// A trace has a column for each weight and for its change, beside the inputs and the answers.
	maxTraceColumns = 2*(MaxClasses+1)*(MaxColumns+4) + 8*MaxClasses
)
