package match

import "strings"

// joints are the marks that a missing space leaves inside a word, as in "updated.The".
const joints = `./()"'-`

// letterSum hashes a key so that the sum over a text's words stays the same
// when words are moved, joined or split. It ignores the letters that inflection
// adds and drops at a joint, and takes each number whole.
func letterSum(key string) uint64 {
	var sum uint64
	for i := 0; i < len(key); i++ {
		start := i
		for isDigit(key[start]) && i+1 < len(key) && (isDigit(key[i+1]) || key[i+1] == '.') {
			i++
		}
		if c := key[i]; c != 'e' && c != 's' && (len(key) < 3 || strings.IndexByte(joints, c) < 0) {
			sum += hash(key[start : i+1])
		}
	}
	return sum
}

// hash is FNV-1a, mixed so that sums of hashes do not collide. It has no seed,
// so every run gives the same result.
func hash(s string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * 1099511628211
	}
	return Mix(h)
}

// Mix scatters the bits of h.
func Mix(h uint64) uint64 {
	h = (h ^ h>>32) * 0x9E3779B97F4A7C15
	h = (h ^ h>>29) * 0xBF58476D1CE4E5B9
	return h ^ h>>32
}
