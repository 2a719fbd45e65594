// Package tokens owns the counting of o200k_base tokens, the unit of every budget.
package tokens

import (
	"hash/maphash"
	"strings"
	"sync"
	"unicode/utf8"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/tiktoken-go/tokenizer/codec"
)

// longestRun bounds the stretch without a space that is counted in one piece: merging is
// quadratic in it, and a cut changes the count by a token at most.
const longestRun = 2048

var (
	encoding = sync.OnceValue(codec.NewO200kBase)
	// The same turns are packed for every question and every cell of a sweep. The keys are hashes,
	// so that no whole prompt is kept alive. The oldest goes first, which lets readers share the lock.
	counted, _ = lru.New[uint64, int](1 << 15)
	seed       = maphash.MakeSeed()
)

// Count returns the number of tokens in the text that the parts make when joined. Special tokens
// count as the plain text that they are.
func Count(parts ...string) int {
	var key uint64
	for _, part := range parts {
		key = maphash.Comparable(seed, key^maphash.String(seed, part))
	}
	if n, ok := counted.Peek(key); ok {
		return n
	}
	total := 0
	for rest := strings.ToValidUTF8(strings.Join(parts, ""), "\uFFFD"); rest != ""; {
		piece := rest[:firstCut(rest)]
		// The only error is invalid UTF-8, which was replaced above.
		n, _ := encoding().Count(piece)
		total += n
		rest = rest[len(piece):]
	}
	counted.Add(key, total)
	return total
}

func firstCut(text string) int {
	run := 0
	for i := range len(text) {
		if run++; text[i] == ' ' {
			run = 0
		}
		if run > longestRun && utf8.RuneStart(text[i]) {
			return i
		}
	}
	return len(text)
}
