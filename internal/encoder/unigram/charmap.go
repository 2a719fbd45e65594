package unigram

import (
	"encoding/binary"
	"errors"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// charMap is SentencePiece's compiled normaliser: a double-array trie from characters to their
// respellings, which lie end to end with a zero byte after each.
type charMap struct {
	trie      []uint32
	spellings string
}

func readCharMap(b []byte) (charMap, error) {
	if len(b) < 8 || int64(binary.LittleEndian.Uint32(b)) > int64(len(b)-4) {
		return charMap{}, errors.New("its precompiled_charsmap is cut short")
	}
	size := int(binary.LittleEndian.Uint32(b))
	m := charMap{trie: make([]uint32, size/4), spellings: string(b[4+size:])}
	_, err := binary.Decode(b[4:], binary.LittleEndian, m.trie)
	return m, err
}

// normalise respells each short grapheme as a whole if it can, and else character by character.
func (m charMap) normalise(text string) string {
	var out strings.Builder
	for each := graphemes.FromString(text); each.Next(); {
		if whole, ok := m.respell(each.Value()); ok && len(each.Value()) < 6 {
			out.WriteString(whole)
			continue
		}
		for _, r := range each.Value() {
			spelling, _ := m.respell(string(r))
			out.WriteString(spelling)
		}
	}
	return out.String()
}

// respell returns what stands for the shortest prefix of text that the trie has, or else text.
func (m charMap) respell(text string) (string, bool) {
	at := children(m.unit(0))
	for _, b := range []byte(text) {
		at ^= uint32(b)
		unit := m.unit(at)
		if label := unit & (1<<31 | 0xFF); b == 0 || label != uint32(b) {
			break
		}
		if at ^= children(unit); unit&(1<<8) != 0 {
			start := min(int(m.unit(at)&(1<<31-1)), len(m.spellings))
			spelling, _, _ := strings.Cut(m.spellings[start:], "\x00")
			return spelling, true
		}
	}
	return text, false
}

func (m charMap) unit(at uint32) uint32 {
	if int64(at) >= int64(len(m.trie)) {
		return 0
	}
	return m.trie[at]
}

// children returns the offset from a node to its children. Bit 9 says that it is stored in 256ths.
func children(unit uint32) uint32 { return unit >> 10 << (unit & (1 << 9) >> 6) }
