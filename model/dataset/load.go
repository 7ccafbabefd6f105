package dataset

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

// otherSpreadsheets are the extensions of the kinds that cannot be read.
var otherSpreadsheets = []string{".xls", ".ods", ".numbers"}

// Load reads a whole file, unless it is larger than [MaxBytes].
func Load(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case os.IsNotExist(err):
		return nil, i18n.Errorf("there is no such file")
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, i18n.Errorf("it is a folder, not a file")
	case info.Size() > MaxBytes:
		return nil, errTooLarge()
	case slices.Contains(otherSpreadsheets, strings.ToLower(filepath.Ext(path))):
		return nil, errOtherSpreadsheet()
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file)
}

// ReadAll reads a whole stream, unless it is longer than [MaxBytes].
func ReadAll(from io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(from, MaxBytes+1))
	if len(content) > MaxBytes {
		return nil, errTooLarge()
	}
	return content, err
}

func errTooLarge() error { return i18n.Errorf("it is larger than the limit of %d MB", MaxBytes>>20) }

func errOtherSpreadsheet() error {
	return i18n.Errorf("this kind of spreadsheet cannot be read: save it as .xlsx or .csv")
}
