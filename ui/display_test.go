package ui

import "testing"

func TestAPanicIsNotTakenForAMissingDisplay(t *testing.T) {
	defer func() {
		if got := recover(); got != "a fault" {
			t.Errorf("the panic was %v", got)
		}
	}()
	t.Error(withDisplay(func() { panic("a fault") }))
}
