package autosave

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/lab"
)

// mostArchived is how much work is kept before the oldest goes.
const mostArchived = 200

// archive writes a lab file under a name made from its content, so that the same work is there only once.
func (s *Store) archive(text []byte, letter []float64) error {
	name, err := fingerprint(text, letter)
	if err != nil {
		return err
	}
	path := filepath.Join(s.folder, string(archived)+name+lab.Extension)
	if err := atomicfile.WriteBytes(context.Background(), path, text); err != nil {
		return err
	}
	entries := slices.DeleteFunc(s.List(), func(e Entry) bool { return !e.is(archived) })
	for _, old := range entries[min(len(entries), mostArchived):] {
		_ = os.Remove(old.path) // another window may have been first
	}
	return nil
}

// fingerprint is the same for the same work, at whatever step and zoom. Of the view, only the letter is work.
func fingerprint(text []byte, letter []float64) (string, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
		return "", err
	}
	delete(fields, "position")
	delete(fields, "keep_going")
	delete(fields, "view")
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		fmt.Fprint(hash, name)
		hash.Write(fields[name])
	}
	fmt.Fprint(hash, letter)
	return fmt.Sprintf("%.16x", hash.Sum(nil)), nil
}
