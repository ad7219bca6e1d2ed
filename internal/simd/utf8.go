package simd

// ValidUTF8 is utf8.Valid, which would add a tenth to the scan of a text that is not in Latin letters.
func ValidUTF8(b []byte) bool { return validUTF8(b) }
