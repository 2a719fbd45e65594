package browser

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// common is the most places in a context at which some words still tell where a reply came from.
const common = 3

var word = regexp.MustCompile(`\p{Han}|[\pL\pN\pM]+`)

// spans holds the starts and ends of the marked parts of some texts, by the text.
type spans map[string][][2]int

// shared finds where a reply's words stand in some texts. It takes the longest run of them that
// occurs, from the left, and marks it if it is the whole reply, or is rare and more than a short word.
func shared(reply string, texts []string) spans {
	type place struct {
		text, word string
		from, to   int
	}
	var all []place
	var everywhere []int
	for _, text := range slices.Compact(slices.Sorted(slices.Values(texts))) {
		for _, at := range word.FindAllStringIndex(text, -1) {
			all, everywhere = append(all, place{text, strings.ToLower(text[at[0]:at[1]]), at[0], at[1]}), append(everywhere, len(all))
		}
	}
	found, wanted := spans{}, word.FindAllString(strings.ToLower(reply), -1)
	for start := 0; start < len(wanted); {
		places, length := everywhere, 0
		for ; start+length < len(wanted); length++ {
			next := slices.DeleteFunc(slices.Clone(places), func(at int) bool {
				return at+length >= len(all) || all[at+length].word != wanted[start+length] || all[at+length].text != all[at].text
			})
			if len(next) == 0 {
				break
			}
			places = next
		}
		telling := len(places) <= common && utf8.RuneCountInString(strings.Join(wanted[start:start+length], "")) > 3
		if telling || length == len(wanted) {
			for _, at := range places {
				found[all[at].text] = append(found[all[at].text], [2]int{all[at].from, all[at+length-1].to})
			}
		}
		start += max(length, 1)
	}
	return found
}

// mark returns a text with its marked parts in guillemets.
func (s spans) mark(text string) string {
	var b strings.Builder
	done := 0
	for _, span := range slices.SortedFunc(slices.Values(s[text]), func(a, b [2]int) int { return a[0] - b[0] }) {
		if from := max(span[0], done); from < span[1] {
			b.WriteString(text[done:from] + "«" + text[from:span[1]] + "»")
			done = span[1]
		}
	}
	return b.String() + text[done:]
}
