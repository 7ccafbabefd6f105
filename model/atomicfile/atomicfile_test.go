//go:build unix

package atomicfile

import (
	"bufio"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), "a.plab")
	for _, want := range []fs.FileMode{0o640, 0o604} {
		if err := WriteBytes(t.Context(), path, []byte("text")); err != nil {
			t.Fatal(err)
		}
		if info, _ := os.Stat(path); info.Mode() != want {
			t.Errorf("%v, want %v", info.Mode(), want)
		}
		if err := os.Chmod(path, 0o604); err != nil {
			t.Fatal(err)
		}
	}
}

func TestACancelledWriteEndsAtOnceAndLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	err := Write(ctx, filepath.Join(folder, "a.gif"), func(out *bufio.Writer) error {
		out.Write(make([]byte, 1<<20))
		cancel()
		<-t.Context().Done() // as a long drawing would, it does not look
		return nil
	})
	if entries, _ := os.ReadDir(folder); !errors.Is(err, context.Canceled) || len(entries) > 0 {
		t.Errorf("%v, and %v is left", err, entries)
	}
}

func TestWhatAKillLeftIsClearedAway(t *testing.T) {
	folder, yesterday := t.TempDir(), time.Now().Add(-24*time.Hour)
	old, beingWritten := filepath.Join(folder, partialPrefix+"a"+partialSuffix), filepath.Join(folder, partialPrefix+"b"+partialSuffix)
	err := errors.Join(os.WriteFile(old, nil, 0o600), os.Chtimes(old, yesterday, yesterday), os.WriteFile(beingWritten, nil, 0o600))
	if err = errors.Join(err, WriteBytes(t.Context(), filepath.Join(folder, "a.plab"), nil)); err != nil {
		t.Fatal(err)
	}
	if left, _ := filepath.Glob(filepath.Join(folder, "*"+partialSuffix)); len(left) != 1 || left[0] != beingWritten {
		t.Errorf("%v is left", left)
	}
}
