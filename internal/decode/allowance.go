package decode

// Some texts cost a hundred times what prose does, such as one long word with a seam after
// every letter. So work is counted, in units of about a nanosecond, and a field may spend
// so much from the start and so much more for each byte. Counting, unlike a clock, gives the
// same result every time.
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

// allowance meters the work done on a field. The zero value has earned nothing, but has startingWork.
type allowance struct {
	offset  int64 // bytes that have earned their work
	spent   int64 // less what they earned
	reduced bool
}

// advance earns the work for the field's bytes up to offset.
func (a *allowance) advance(offset int64) {
	rate := int64(workPerByte)
	if a.reduced = a.reduced || a.exhausted(); a.reduced {
		rate = reducedWorkPerByte
	}
	a.offset, a.spent = offset, a.spent-rate*(offset-a.offset)
}

func (a *allowance) spend(work int) { a.spent += int64(work) }

func (a *allowance) exhausted() bool { return a.spent > startingWork }

// afford spends work, and reports whether the allowance covered it. A pass that is refused stops.
func (a *allowance) afford(work int) bool {
	a.spend(work)
	return !a.exhausted()
}
