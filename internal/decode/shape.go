package decode

// A shapeFinder tells where digits may spell text, at every alignment and without decoding them. It is given
// a mask for each bit of the digits' values, from the top. Of the 64 digits from i on, it marks those that
// start twelve bytes with the shape of UTF-8. Random digits pass about once in a thousand.
type shapeFinder func(planes marks, i int) uint64

// byteKinds marks the digits that start a byte of some kind: one that continues a character,
// or leads one of at least two, three or four bytes.
type byteKinds struct{ follows, two, three, four uint64 }

// kindsOf takes the top four bits of the bytes.
func kindsOf(a, b, c, d uint64) byteKinds { return byteKinds{a &^ b, a & b, a & b & c, a & b & c & d} }

// wellFormed marks where the first, second and third of three bytes continue a character
// just if they should. The three bytes before them start n digits earlier.
func wellFormed(a, b, c byteKinds, n int) uint64 {
	return ^((a.follows ^ (c.two|b.three|a.four)<<n) |
		(b.follows ^ (a.two | (c.three|b.four)<<n)) |
		(c.follows ^ (b.two | a.three | c.four<<n)))
}

// fourTimes marks where four good triples of n digits begin. Three must show more than controls, as they do even in UTF-32.
func fourTimes(good, shown uint64, n int) uint64 {
	good &= good >> n & (shown | shown>>n)
	both := shown & (shown >> n)
	return good & (good >> (2 * n)) & (both | both>>(2*n))
}
