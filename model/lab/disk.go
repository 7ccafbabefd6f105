package lab

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"perceptron-lab/assets/words"
)

// WriteFile replaces a file in one move, so that a full disk, a kill or a cancel leaves the old one whole.
func WriteFile(ctx context.Context, path string, write func(*bufio.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return words.Errorf("cannot write %s: there is no folder %s", filepath.Base(path), filepath.Dir(path))
	}
	if err == nil && (!old.Mode().IsRegular() || old.Mode().Perm()&0o200 == 0) {
		return words.Errorf("cannot write %s: it is read-only, or not an ordinary file", path)
	}
	from, to := io.Pipe()
	defer context.AfterFunc(ctx, func() { from.CloseWithError(ctx.Err()) })()
	written := make(chan error, 1)
	go func() {
		out := bufio.NewWriterSize(to, 1<<16)
		err := cmp.Or(write(out), out.Flush(), ctx.Err())
		written <- err
		to.CloseWithError(err)
	}()
	err = atomic.WriteFile(path, from)
	from.Close()
	if cause := <-written; cause != nil && !errors.Is(cause, io.ErrClosedPipe) {
		return cause
	} else if err != nil {
		return words.Errorf("cannot write %s: %w", path, err)
	} else if isNew {
		return os.Chmod(path, 0o644) // a temporary file is its owner's alone, but this one is for handing out
	}
	return nil
}

// Save writes a lab file.
func (f *File) Save(ctx context.Context, path string) error {
	return WriteFile(ctx, path, func(out *bufio.Writer) error {
		text, err := f.Encode()
		out.Write(text)
		return err
	})
}
