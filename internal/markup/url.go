package markup

import (
	"encoding/binary"
	"math/bits"
)

// Addresses are a third of all the bytes in a changelog, so they are crossed
// eight bytes at a time. Whatever can end one, space or parenthesis, is below "*".

// belowStar has the top bit set in each of the eight bytes of s that is below "*".
func belowStar(s string) uint64 {
	const each = 0x0101010101010101
	w := binary.LittleEndian.Uint64([]byte(s))
	return ^(w | (w&(0x7F*each) + (0x80-'*')*each)) & (0x80 * each)
}

// skipURL returns an offset from i on before which nothing can end an address.
func skipURL(s string, i int) int {
	for ; i+8 <= len(s); i += 8 {
		if below := belowStar(s[i : i+8]); below != 0 {
			return i + bits.TrailingZeros64(below)/8
		}
	}
	return i
}

var endsURL = [256]bool{'(': true, ')': true, ' ': true, '\n': true}

// URLStart returns where the address at the end of s begins.
func URLStart(s string) int {
	i := len(s)
	for ; i >= 8; i -= 8 {
		if below := belowStar(s[i-8 : i]); below != 0 {
			i -= bits.LeadingZeros64(below) / 8
			break
		}
	}
	for i > 0 && !endsURL[s[i-1]] {
		i--
	}
	return i
}
