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
	partialPrefix = ".perceptron-lab-"
	partialSuffix = ".tmp"
)

// CheckWritable says why a file could not be written, where that can be known beforehand.
func CheckWritable(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return i18n.Errorf("cannot write %s: there is no folder %s", filepath.Base(path), filepath.Dir(path))
	}
	if old, err := os.Stat(path); err == nil && (!old.Mode().IsRegular() || old.Mode().Perm()&0o200 == 0) {
		return i18n.Errorf("cannot write %s: it is read-only, or not an ordinary file", path)
	}
	return nil
}

// Write replaces a file in one move, so that a full disk, a kill or a cancel leaves the old one whole.
// When it is cancelled it returns at once, and write gets an error from its next write.
func Write(ctx context.Context, path string, write func(*bufio.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := cmp.Or(ctx.Err(), CheckWritable(path)); err != nil {
		return err
	}
	from, to := io.Pipe()
	defer from.Close()
	defer context.AfterFunc(ctx, func() { to.CloseWithError(ctx.Err()) })()
	go func() {
		out := bufio.NewWriterSize(to, 1<<16)
		to.CloseWithError(cmp.Or(write(out), out.Flush(), ctx.Err()))
	}()
	err := replace(path, from)
	if fault := new(fs.PathError); errors.As(err, &fault) {
		return i18n.Errorf("cannot write %s: %w", path, fault.Err) // without the temporary name
	}
	return err
}

func replace(path string, content io.Reader) error {
	folder := filepath.Dir(path)
	removeAbandoned(folder)
	partial := filepath.Join(folder, partialPrefix+rand.Text()+partialSuffix)
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) // less the user's umask
	if err != nil {
		return err
	}
	defer os.Remove(partial)
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // a memory stick has no modes
	}
	_, err = io.Copy(file, content)
	if err == nil {
		err = file.Sync()
	}
	if err = cmp.Or(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

// removeAbandoned clears up after a program that was killed while it wrote.
func removeAbandoned(folder string) {
	names, _ := fs.Glob(os.DirFS(folder), partialPrefix+"*"+partialSuffix) // the pattern is valid
	for _, name := range names {
		path := filepath.Join(folder, name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(path) // it may be someone else's
		}
	}
}

// WriteBytes is Write for content that is ready.
func WriteBytes(ctx context.Context, path string, content []byte) error {
	return Write(ctx, path, func(out *bufio.Writer) error {
		_, err := out.Write(content)
		return err
	})
}
