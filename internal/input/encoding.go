package input

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/dimchansky/utfbom"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\xef\xbb\xbf"

// marked holds the encodings, other than UTF-8, that a byte-order mark can announce.
var marked = map[utfbom.Encoding]encoding.Encoding{
	utfbom.UTF16BigEndian:    unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	utfbom.UTF16LittleEndian: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	utfbom.UTF32BigEndian:    utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM),
	utfbom.UTF32LittleEndian: utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM),
}

// text returns the stream as UTF-8 with \n line endings and no byte-order mark.
func (s *stream) text() io.Reader {
	unmarked := s.unmarkedUTF16()
	r, mark := utfbom.Skip(s)
	decoder := cmp.Or(marked[cmp.Or(mark, unmarked)], encoding.Nop).NewDecoder()
	// A Peek may swallow the repair's error, which the parser must then meet again.
	return &capped{r: transform.NewReader(decoder.Reader(r), &s.repair), left: math.MaxInt64}
}

// unmarkedUTF16 tells UTF-16 by the zero byte that it gives each ASCII character. The detectors of
// x/net and ICU go by the mark alone, and chardet's misses a table whose cells are in Cyrillic.
func (s *stream) unmarkedUTF16() utfbom.Encoding {
	head, _ := s.Peek(512)
	var zeros [2]int // at even and at odd offsets
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	for i, order := range []utfbom.Encoding{utfbom.UTF16BigEndian, utfbom.UTF16LittleEndian} {
		if zeros[i] > len(head)/8 && zeros[1-i] <= zeros[i]/8 {
			return order
		}
	}
	return utfbom.Unknown
}

// textRepair passes UTF-8 through, reads any other byte as Windows-1252, and turns each kind of
// line ending into \n. Libraries choose one encoding from a file's start, which garbles a file whose
// first accent comes late, or that was joined from files in both.
type textRepair struct {
	transform.NopResetter
	legacy bool
	// odd holds the distinct bytes that were not UTF-8, since the last ASCII character.
	odd []byte
}

// oddRun is how many of those show a text not to be Windows-1252, whose accents and quotes stand
// among plain letters. Words in Cyrillic, Arabic, Chinese or Japanese encodings have no plain letters.
const oddRun = 5

var errOtherEncoding = errors.New("the text is neither Unicode nor Windows-1252, and may be GBK, Shift JIS or Windows-1251; save it as UTF-8 (in Excel, as \"CSV UTF-8\" or xlsx)")

func (t *textRepair) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	if clean := src[:min(len(src), len(dst))]; bytes.IndexByte(clean, '\r') < 0 && utf8.Valid(clean) {
		nDst = copy(dst, clean)
		nSrc, t.odd = nDst, t.odd[:0]
	}
	for nSrc < len(src) {
		rest := src[nSrc:]
		r, width := utf8.DecodeRune(rest)
		switch mayGoOn := !utf8.FullRune(rest) || r == '\r' && len(rest) < 3; {
		case !atEOF && mayGoOn:
			return nDst, nSrc, transform.ErrShortSrc
		case r == '\r':
			r = '\n'
			// Python's csv module writes \r\r\n on Windows unless told otherwise.
			if bytes.HasPrefix(rest, []byte("\r\r\n")) {
				width = 3
			} else if bytes.HasPrefix(rest, []byte("\r\n")) {
				width = 2
			}
		case r == utf8.RuneError && width == 1:
			r, t.legacy = charmap.Windows1252.DecodeByte(rest[0]), true
			if !slices.Contains(t.odd, rest[0]) {
				t.odd = append(t.odd, rest[0])
			}
			if len(t.odd) == oddRun {
				return nDst, nSrc, errOtherEncoding
			}
		}
		if r < utf8.RuneSelf {
			t.odd = t.odd[:0]
		}
		if nDst+utf8.RuneLen(r) > len(dst) {
			return nDst, nSrc, transform.ErrShortDst
		}
		nDst += utf8.EncodeRune(dst[nDst:], r)
		nSrc += width
	}
	return nDst, nSrc, nil
}
