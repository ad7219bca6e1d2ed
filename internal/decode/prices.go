package decode

import "github.com/promptsieve/promptsieve/internal/work"

// A field may spend so much work on decoding from the start, and so much more for each byte.
const (
	// startingWork decodes 40,000 letters that have a seam after each and no spaces, at about 200 each.
	startingWork = 8 << 20
	// workPerByte covers the costliest harmless texts. Prose takes about 1, English in UTF-16 takes 20,
	// and binary, text in the wrong charset and tables of single letters take 30 to 45.
	workPerByte = 48
	// Once it has run out the field cannot be clean, and further work can only earn a block.
	// It then gets what the disguises in ordinary text need.
	reducedWorkPerByte = 4
)

// What things cost.
const (
	bytesPerWork = 32 // to mark or to copy
	stepWork     = 10 // to look at a place that a mask points to, or at a letter in the dictionary
	editWork     = 14 // to replace something
	lookUpWork   = 25 // to ask for a word
	libraryWork  = 80 // to ask a library for an entity or a composed character
)

// allowance is the meter of a field's decoding. A pass that cannot afford a step stops.
type allowance struct {
	work.Meter
	offset  int64 // bytes that have earned their work
	reduced bool
}

func newAllowance(pause func()) allowance {
	a := allowance{Meter: work.Meter{Pause: pause}}
	a.Allow(startingWork)
	return a
}

// advance earns the work for the field's bytes up to offset.
func (a *allowance) advance(offset int64) {
	rate := int64(workPerByte)
	if a.reduced = a.reduced || a.Exhausted(); a.reduced {
		rate = reducedWorkPerByte
	}
	a.Allow(rate * (offset - a.offset))
	a.offset = offset
}
