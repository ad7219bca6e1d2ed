package decode

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// The plain way to find a disguise on the masks is to look at every block. Where there are vectors to do it,
// one sweep first rules out the blocks in which none can start, which saves up to a sixth of a fast scan of prose.

// leads has, for each search, a bit for each block that is worth a look.
type leads [4]simd.Bits

// The searches.
const (
	base64Leads = iota // shortestRun of the base64Bytes
	hexLeads           // or of the hexBytes
	chainLeads         // see nextChain
	leetLeads          // see nextLeet
)

func (l *leads) find(m classMasks) {
	n := len(m)/64 + 2
	for i := range l {
		l[i] = slices.Grow(l[i][:0], n)[:n]
	}
	l.mark(m)
}

func (l *leads) markAll() {
	for _, marks := range l {
		for k := range marks {
			marks[k] = 1<<64 - 1
		}
	}
}
