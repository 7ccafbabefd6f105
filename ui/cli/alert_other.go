//go:build !windows

package cli

// alert is for Windows, where a window program has no standard error.
func alert(string) {}
