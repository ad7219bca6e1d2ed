// Package work counts what a scan spends, to bound it and to let scans take turns.
//
// Some texts cost a hundred times what prose does. So the decoders, the rules and the networks each
// put a price on what they do, in units of about a nanosecond, and each has a Meter whose allowance
// grows with the bytes read. A count, unlike a clock, gives the same result on every machine, and
// since blocks are fixed by offset, however a stream is cut.
package work

// Turn is the work between two pauses: about a millisecond.
const Turn = 1 << 20

// Meter counts work against an allowance. The zero value allows none, and never pauses.
// It is not safe for concurrent use.
type Meter struct {
	// Pause, if set, is called by Yield.
	Pause func()

	spent, allowed int64
	paused         int64 // spent, at the last pause
}

// Allow adds to the allowance.
func (m *Meter) Allow(units int64) { m.allowed += units }

// Spend counts work, whether or not it is allowed.
func (m *Meter) Spend(units int) { m.spent += int64(units) }

// Spent returns the work counted so far.
func (m *Meter) Spent() int64 { return m.spent }

// Left returns what remains of the allowance. It is negative once that is exhausted.
func (m *Meter) Left() int64 { return m.allowed - m.spent }

// Exhausted reports whether more was spent than allowed.
func (m *Meter) Exhausted() bool { return m.spent > m.allowed }

// Afford spends work, and reports whether the allowance covered it.
func (m *Meter) Afford(units int) bool {
	m.spent += int64(units)
	return m.spent <= m.allowed
}

// Yield calls Pause, if a Turn has been spent since it last did.
func (m *Meter) Yield() {
	if m.spent-m.paused >= Turn && m.Pause != nil {
		m.paused = m.spent
		m.Pause()
	}
}
