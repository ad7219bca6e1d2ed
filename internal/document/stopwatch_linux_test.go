package document

import (
	"testing"
	"time"
)

func TestOnlyWorkCountsAgainstALimit(t *testing.T) {
	const limit = 50 * time.Millisecond
	ctx, stop := withWorkLimit(t.Context(), limit)
	time.Sleep(3 * limit)
	if ctx.Err() != nil {
		t.Error("waiting spent the limit")
	}
	for spinning := true; spinning; {
		spinning = ctx.Err() == nil
	}
	if worked := stop(); worked < limit {
		t.Errorf("it ended after %v of work", worked)
	}
}
