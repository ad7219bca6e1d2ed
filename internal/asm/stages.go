package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// Each kernel here follows its twin in Go, which explains it, and takes the classes in that one's order.

// textKernels follows markGapsPortable in ../text/candidates.go.
func textKernels() {
	kernel("markGapsAVX512", "func(blocks [][8]uint64, inWord, starts, stops, lineEnds, spaces, found, stretches *uint64)")
	s := newSweep(7, 4)
	zero, lastWord := wide(0), wide(7)
	s.forwards(func(is []plane) {
		isReturn, isLineFeed, isSpace, isMark, isCloser, isCommaOrColon, isSmall, isCodeEnd := is[0], is[1], is[2], is[3], is[4], is[5], is[6], is[7]
		inWord, starts := s.load("inWord"), s.load("starts")
		gaps := andNot(s.ones, inWord)
		ends := or(isReturn, andNot(isLineFeed, s.behind(isReturn, 1)))
		long := andNot(inWord, or(starts, s.behind(starts, 1)))

		line := s.sum(gaps, ends)
		stop := s.sum(gaps, or(s.load("stops"), and(s.behind(isMark, 1), gaps), and(isCommaOrColon, s.behind(isCloser, 1))))
		sure := s.sum(gaps, or(and(ends, or(line, s.behind(isCodeEnd, 1))), and(and(isSpace, s.behind(isMark, 1)), s.behind(long, 2))))
		marked := s.sum(gaps, andNot(gaps, isSpace))
		only := andNot(line, or(stop, sure))
		s.store("lineEnds", or(isReturn, isLineFeed))
		s.store("spaces", isSpace)
		s.store("found", and(or(line, stop), starts))

		own, total := vector(VPOPCNTQ, starts), s.carried()
		words := own
		for step := 1; step < 8; step *= 2 {
			words = vector(VPADDQ, vector(VALIGNQ, U8(8-step), zero, words), words)
		}
		words = vector(VPADDQ, total, words)
		VPERMQ(words, lastWord, total)
		stretches := s.element(integer("stretches"), 32)
		for i, two := range s.transpose([]plane{sure, and(andNot(only, marked), isSmall), only, vector(VPSUBQ, own, words)}) {
			VMOVDQU64(two, stretches.Offset(64*i))
		}
	})
}

// layoutKernels follows markPortable in ../layout/candidates.go.
func layoutKernels() {
	kernel("markAVX512", "func(blocks [][8]uint64, firstBytes, signs, feeds, cuts *uint64)")
	s := newSweep(7, 1)
	VMOVDQA64(wide(1<<63), s.planes[0]) // The text starts a line.
	s.forwards(func(is []plane) {
		isLineFeed, isLead, isDigit, isCapital, isInWord, isColon, isBracketOrPipe, isHyphenOrReturn := is[0], is[1], is[2], is[3], is[4], is[5], is[6], is[7]
		starts, pipes := s.behind(isLineFeed, 1), and(isBracketOrPipe, isLead)
		s.store("firstBytes", andNot(s.sum(isLead, starts), isLead))
		s.store("feeds", isLineFeed)
		s.store("signs", or(and(or(isColon, isBracketOrPipe), s.behind(isDigit, 1)), and(andNot(isBracketOrPipe, pipes), s.behind(isCapital, 1)),
			and(isInWord, s.behind(isColon, 1)), and(pipes, s.behind(isLead, 1))))
		s.store("cuts", and(starts, or(andNot(and(isInWord, s.behind(isInWord, 2)), andNot(isCapital, s.behind(isCapital, 2))),
			and(or(isInWord, isLead), s.behind(isHyphenOrReturn, 2)))))
	})
}

// decodeKernels has no twin, as it only rules blocks out. See leads in ../decode/leads.go.
func decodeKernels() {
	kernel("findLeadsAVX512", "func(blocks [][8]uint64, base64, hex, chains, leet *uint64)")
	s := newSweep(17, 0)
	s.backwards(func(is []plane) {
		alphanumerics, digits, highBytes, spacers, base64Bytes, hexBytes := is[0], is[2], is[3], is[5], is[6], is[7]
		lead := func(param string, p plane) {
			marked, place := K(), GP64()
			VPTESTMQ(p, p, s.present, marked)
			MOVQ(s.k, place)
			SHRQ(U8(3), place)
			KMOVB(marked, Mem{Base: integer(param), Index: place, Scale: 1})
		}
		run := func(p plane) plane {
			for _, n := range []int{1, 2, 4, 8, 4} { // which makes twenty
				p = and(p, s.ahead(p, n))
			}
			return p
		}
		lead("base64", run(base64Bytes))
		lead("hex", run(hexBytes))

		alpha := andNot(alphanumerics, digits)
		lone := or(and(alpha, s.ahead(spacers, 1)), and(and(highBytes, s.ahead(highBytes, 1)), s.ahead(spacers, 2)))
		lone = andNot(lone, vector(VPSLLQ, U8(1), or(alpha, highBytes)))
		chain := lone
		for range 3 {
			chain = and(lone, or(s.ahead(chain, 2), s.ahead(chain, 3), s.ahead(chain, 4), s.ahead(chain, 5)))
		}
		lead("chains", chain)
		lead("leet", and(and(alpha, s.ahead(digits, 1)), or(s.ahead(alpha, 2), and(s.ahead(digits, 2), s.ahead(alpha, 3)))))
	})
}
