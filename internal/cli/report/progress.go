package report

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// Progress draws a bar on a terminal's last line. A nil *Progress draws nothing.
type Progress struct {
	out   io.Writer
	next  time.Time
	drawn bool
}

// NewProgress returns a bar that first appears at from, so that a short run never shows one.
func NewProgress(terminal io.Writer, from time.Time) *Progress {
	return &Progress{out: terminal, next: from}
}

// Update redraws the bar, at most ten times a second.
func (p *Progress) Update(done, total int) {
	if p == nil || time.Now().Before(p.next) {
		return
	}
	const cells = 30
	full := cells * done / max(total, done, 1)
	fmt.Fprintf(p.out, "\r[%s%s] %d/%d files\x1b[K", strings.Repeat("=", full), strings.Repeat(" ", cells-full), done, total)
	p.next, p.drawn = time.Now().Add(100*time.Millisecond), true
}

// Clear removes the bar, to make way for other output.
func (p *Progress) Clear() {
	if p != nil && p.drawn {
		fmt.Fprint(p.out, "\r\x1b[K")
		p.drawn = false
	}
}
