// Package atomicfile writes files so that a failure never leaves one half written.
package atomicfile

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"perceptron-lab/model/i18n"
)

// A file is written under a name like this, in its own folder, and then renamed.
const (
	tempPrefix = ".perceptron-lab-"
	tempSuffix = ".tmp"
)

// abandonedAfter is how long a temporary file must have been left alone before no program can still be writing it.
const abandonedAfter = time.Hour

// CheckWritable says why a file could not be written, where that can be known beforehand.
func CheckWritable(path string) error {
	const ownerMayWrite = 0o200
	folder := filepath.Dir(path)
	_, err := os.Stat(folder)
	if err != nil {
		return i18n.Errorf("cannot write %s: there is no folder %s", filepath.Base(path), folder)
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && (!old.Mode().IsRegular() || old.Mode().Perm()&ownerMayWrite == 0) {
		return i18n.Errorf("cannot write %s: it is read-only, or not an ordinary file", path)
	}
	return nil
}

// Write replaces a file in one move, so that a full disk, a kill or a cancel leaves the old one whole.
// When it is cancelled it returns at once, and write gets an error from its next write.
func Write(ctx context.Context, path string, write func(*bufio.Writer) error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // replace what a link points to, not the link
	}
	err := CheckWritable(path)
	if err != nil {
		return err
	}

	// write runs on its own, behind a pipe that a cancel closes, as it may be a long time between its writes.
	reader, writer := io.Pipe()
	defer reader.Close()
	stopWatching := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	defer stopWatching()
	go func() {
		out := bufio.NewWriterSize(writer, 64<<10)
		writeErr := write(out)
		flushErr := out.Flush()
		writer.CloseWithError(cmp.Or(writeErr, flushErr, ctx.Err())) // nil is the proper end
	}()

	err = replace(path, reader)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return i18n.Errorf("cannot write %s: %w", path, pathErr.Err) // without the temporary name
	}
	return err
}

// WriteBytes is Write for content that is ready.
func WriteBytes(ctx context.Context, path string, content []byte) error {
	return Write(ctx, path, func(out *bufio.Writer) error {
		_, err := out.Write(content)
		return err
	})
}

// replace writes a temporary file, and renames it once all of it is on the disk.
func replace(path string, content io.Reader) error {
	folder := filepath.Dir(path)
	removeAbandoned(folder)

	// os.CreateTemp would make a file that only its owner can read. This one follows the user's umask.
	tempPath := filepath.Join(folder, tempPrefix+rand.Text()+tempSuffix)
	temp, err := os.OpenFile(tempPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(tempPath)
	if old, err := os.Stat(path); err == nil {
		_ = temp.Chmod(old.Mode().Perm()) // this may fail on a memory stick, which has no modes
	}
	copyErr := copyAndSync(temp, content)
	closeErr := temp.Close()
	if copyErr != nil || closeErr != nil {
		return cmp.Or(copyErr, closeErr)
	}
	return os.Rename(tempPath, path)
}

func copyAndSync(file *os.File, content io.Reader) error {
	_, err := io.Copy(file, content)
	if err != nil {
		return err
	}
	return file.Sync()
}

// removeAbandoned clears up after a program that was killed while it wrote.
func removeAbandoned(folder string) {
	names, _ := fs.Glob(os.DirFS(folder), tempPrefix+"*"+tempSuffix) // the pattern is valid
	for _, name := range names {
		path := filepath.Join(folder, name)
		info, err := os.Stat(path)
		if err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(path) // this fails for another user's file
		}
	}
}
