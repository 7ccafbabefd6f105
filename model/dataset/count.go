package dataset

// countFunc is the number of items that pass a test.
func countFunc[T any](items []T, test func(T) bool) int {
	count := 0
	for _, item := range items {
		if test(item) {
			count++
		}
	}
	return count
}

// oneIf is 1 for true and 0 for false.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
