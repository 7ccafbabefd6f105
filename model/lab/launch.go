package lab

// Launch is what the command line asks of the window. Its zero value is the first screen.
type Launch struct {
	File           *File  // read already
	Path           string // or left for the window to read
	Unsaved        bool   // File is in no file as it stands
	SaveAs         string // where to save it, once the window is up
	LanguageChosen bool   // or else the window takes the one last chosen in its menu
}
