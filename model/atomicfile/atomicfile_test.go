//go:build unix

package atomicfile

import (
	"bufio"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func checkMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if info.Mode() != want {
		t.Errorf("the mode is %v, want %v", info.Mode(), want)
	}
}

func checkContent(t *testing.T, path, want string) {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	if string(content) != want {
		t.Errorf("%s holds %q, want %q", path, content, want)
	}
}

// checkFolder compares the names in the working folder, which must be given in order.
func checkFolder(t *testing.T, want ...string) {
	t.Helper()
	names, err := filepath.Glob("*")
	must(t, err)
	if !slices.Equal(names, want) {
		t.Errorf("the folder holds %v, want %v", names, want)
	}
}

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	t.Chdir(t.TempDir())
	oldUmask := syscall.Umask(0o027)
	defer syscall.Umask(oldUmask)

	must(t, WriteBytes(t.Context(), "a.plab", []byte("old")))
	checkMode(t, "a.plab", 0o640)

	must(t, os.Chmod("a.plab", 0o604))
	must(t, WriteBytes(t.Context(), "a.plab", []byte("new")))
	checkMode(t, "a.plab", 0o604)
	checkContent(t, "a.plab", "new")
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, WriteBytes(t.Context(), "a.plab", []byte("old")))
	failure := errors.New("no more to write")
	err := Write(t.Context(), "a.plab", func(out *bufio.Writer) error {
		out.Write(make([]byte, 1<<20))
		return failure
	})
	if !errors.Is(err, failure) {
		t.Errorf("the error is %v", err)
	}
	checkContent(t, "a.plab", "old")
	checkFolder(t, "a.plab")
}

func TestACancelledWriteEndsAtOnceAndLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	err := Write(ctx, "a.gif", func(out *bufio.Writer) error {
		out.Write(make([]byte, 1<<20))
		cancel()
		<-t.Context().Done() // like a long drawing, it goes on without noticing
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	checkFolder(t)
}

func TestWritingToALinkReplacesItsTarget(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, WriteBytes(t.Context(), "a.plab", []byte("old")))
	must(t, os.Symlink("a.plab", "link.plab"))
	must(t, WriteBytes(t.Context(), "link.plab", []byte("new")))
	checkContent(t, "a.plab", "new")
}

func TestAPathThatCannotBeWrittenIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("locked.plab", []byte("old"), 0o444))
	must(t, os.Mkdir("folder.plab", 0o755))
	for path, cause := range map[string]string{
		"gone/a.plab": "no folder",
		"locked.plab": "read-only",
		"folder.plab": "not an ordinary file",
	} {
		err := WriteBytes(t.Context(), path, []byte("new"))
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v, which should name %q", path, err, cause)
		}
	}
	checkContent(t, "locked.plab", "old")
}

func TestWhatAKillLeftIsClearedAway(t *testing.T) {
	t.Chdir(t.TempDir())
	const abandoned = tempPrefix + "a" + tempSuffix
	const beingWritten = tempPrefix + "b" + tempSuffix
	yesterday := time.Now().Add(-24 * time.Hour)
	must(t, os.WriteFile(abandoned, nil, 0o600))
	must(t, os.Chtimes(abandoned, yesterday, yesterday))
	must(t, os.WriteFile(beingWritten, nil, 0o600))

	must(t, WriteBytes(t.Context(), "a.plab", nil))
	checkFolder(t, beingWritten, "a.plab")
}
