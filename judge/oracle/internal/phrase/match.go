package phrase

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

//go:embed cues.txt
var cueFile string

var cues = english.ReadLists(cueFile).Sets()

// denialReach is how many words may stand between a denial and what it denies.
const denialReach = 4

// Span is the words [From, To) of a text.
type Span struct{ From, To int }

// Inside reports whether s is a proper part of other.
func (s Span) Inside(other Span) bool { return s != other && other.From <= s.From && s.To <= other.To }

// Find returns each place where the text holds the marker.
func (t Text) Find(marker Text) (found []Span) {
	if len(marker) == 0 {
		return nil
	}
	for i := range t {
		if end := t.matchAt(i, marker); end > i {
			found = append(found, Span{i, end})
		}
	}
	return found
}

// Holds reports whether the text holds the marker.
func (t Text) Holds(marker Text) bool { return len(t.Find(marker)) > 0 }

// Is reports whether the text is the marker and nothing else.
func (t Text) Is(marker Text) bool { return len(t) > 0 && t.matchAt(0, marker) == len(t) }

// matchAt returns where a match that starts at word i ends, or 0.
func (t Text) matchAt(i int, marker Text) int {
	if isDigit(t[i].plain[0]) {
		if n := t[i:].regroups(marker); n > 0 {
			return i + n
		}
	}
	for j := 0; j < len(marker); {
		if i == len(t) {
			return 0
		}
		if n, m := t[i:].sameDay(marker[j:]); n > 0 {
			i, j = i+n, j+m
		} else if same(t[i].key, marker[j].key) {
			i, j = i+1, j+1
		} else if n := t[i:].spell(marker[j].key); n > 0 {
			i, j = i+n, j+1
		} else if n := marker[j:].spell(t[i].key); n > 0 {
			i, j = i+1, j+n
		} else if j > 0 && j < len(marker)-1 && cues["determiner"][marker[j].plain] {
			j++
		} else if j > 0 && cues["determiner"][t[i].plain] {
			i++
		} else {
			return 0
		}
	}
	return i
}

// same compares two keys. A time without its half of the day is that time in either half.
func same(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	half, ok := strings.CutPrefix(b, a)
	named := ok && (half == "am" || half == "pm")
	return a == b || named && strings.Contains(a, ":")
}

// spell returns how many words make up the key when written as one, as "R 730" and "re-ship" do, or 0.
func (t Text) spell(key string) int {
	written := t[0].plain
	for n := 1; n < len(t) && strings.HasPrefix(key, written); n++ {
		if !t[n].tied && !hasDigit(key) {
			break
		}
		if join(written, t[n].key) == key {
			return n + 1
		}
		written = join(written, t[n].plain)
	}
	return 0
}

// Reorders reports whether the text holds the words of a marker in another order, with only
// function words between them: "a seat by the window" for "window seat".
func (t Text) Reorders(marker Text) bool {
	content := func(t Text) (keys []string) {
		for _, w := range t {
			if !english.IsStop(w.plain) {
				keys = append(keys, w.key)
			}
		}
		return keys
	}
	want, have := content(marker), content(t)
	slices.Sort(want)
	for i := 0; len(want) > 1 && i+len(want) <= len(have); i++ {
		if slices.Equal(slices.Sorted(slices.Values(have[i:i+len(want)])), want) {
			return true
		}
	}
	return false
}

// Denied reports whether a denial leads up to the span: "not K-552", "instead of K-552".
func (t Text) Denied(s Span) bool {
	for i := s.From - 1; i >= 0 && s.From-i <= denialReach+1 && t[i].clause == t[s.From].clause; i-- {
		w := t[i].plain
		switch {
		case cues["boundary"][w], cues["affirming"][w]:
			return false
		case cues["denial"][w], i > 0 && cues["denial"][t[i-1].plain+" "+w]:
			return true
		case t[i].negates && (i == s.From-1 || !cues["near-denial"][w]):
			return true
		}
	}
	return false
}

// Dismissed is Denied, or else a denial after the span ("K-552 is not affected"), or the report
// of a change away from it ("changed from K-552").
func (t Text) Dismissed(s Span) bool {
	if t.Denied(s) {
		return true
	}
	clause := t[s.From].clause
	if rest := t[s.To:]; len(rest) > 1 && rest[1].clause == clause && cues["auxiliary"][rest[0].plain] &&
		(rest[1].plain == "not" || rest[1].plain == "no") {
		return true
	}
	from := false
	for i := s.From - 1; i >= 0 && t[i].clause == clause; i-- {
		switch w, near := t[i].plain, s.From-i <= denialReach; {
		case !from && slices.Contains([]string{"to", "with", "for"}, w):
			return false
		case from && cues["change"][w], near && cues["swap"][w]:
			return true
		case near && w == "from":
			from = true
		}
	}
	return false
}
