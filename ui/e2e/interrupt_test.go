//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestCtrlCLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a.gif")
	cmd := exec.Command(program, "plot", "--example=xor", "--no-early-stop", "--epochs=1000000000", "-o", path)
	start(t, cmd)
	for began := time.Now(); time.Since(began) < 20*time.Second; time.Sleep(10 * time.Millisecond) {
		if begun, _ := os.ReadDir(folder); len(begun) > 0 {
			break
		}
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait() // its status is tested next
	if left, _ := os.ReadDir(folder); len(left) > 0 || cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("status %d, and %v is left", cmd.ProcessState.ExitCode(), left)
	}
}
