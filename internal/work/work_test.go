package work_test

import (
	"testing"

	"github.com/promptsieve/promptsieve/internal/work"
)

func TestADebtIsPaidFromLaterAllowances(t *testing.T) {
	var m work.Meter
	m.Allow(10)
	if !m.Afford(10) || m.Exhausted() || m.Afford(5) || !m.Exhausted() || m.Left() != -5 {
		t.Fatalf("15 spent of 10 leaves %d", m.Left())
	}
	if m.Allow(6); !m.Afford(1) || m.Afford(1) {
		t.Errorf("17 spent of 16 leaves %d", m.Left())
	}
}

func TestYieldPausesOnceATurn(t *testing.T) {
	pauses := 0
	m := work.Meter{Pause: func() { pauses++ }}
	for range 42 {
		m.Spend(work.Turn / 4)
		m.Yield()
	}
	if pauses != 10 {
		t.Errorf("%d pauses in ten and a half turns", pauses)
	}
}
