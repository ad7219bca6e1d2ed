package decode

// Some texts cost a hundred times what prose does, such as one long word with a seam after
// every letter. So work is counted, in units of about a nanosecond, and a field may spend
// so much from the start and so much more for each byte. Counting, unlike a clock, gives the
// same result every time.
const (
	startingWork = 10 << 20
	workPerByte  = 24

	bytesPerWork = 32 // to mark or to copy
	stepWork     = 10 // to look at a place that a mask points to, or at a letter in the dictionary
	lookUpWork   = 40 // to ask for a word
	editWork     = 14 // to replace something
	libraryWork  = 80 // to ask a library for an entity or a composed character
)

// allowance meters the work done on a field.
type allowance struct {
	earned int64 // bytes
	spent  int64
}

func (a *allowance) spend(work int) { a.spent += int64(work) }

func (a *allowance) exhausted() bool { return a.spent > startingWork+workPerByte*a.earned }

// afford spends work, and reports whether the allowance covered it. A pass that is refused stops.
func (a *allowance) afford(work int) bool {
	a.spend(work)
	return !a.exhausted()
}
