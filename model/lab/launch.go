package lab

// Launch is what the command line asks of the window. Its zero value is the first screen.
type Launch struct {
	File           *File  // read already
	Path           string // or left for the window to read
	LanguageChosen bool   // or else the window takes the one last chosen in its menu
}
