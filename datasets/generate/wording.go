package generate

import (
	"hash/crc32"
	"math/rand/v2"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	choicePattern = regexp.MustCompile(`\[([^\[\]]*)\]`)
	slotPattern   = regexp.MustCompile(`\{([^{}]*)\}`)
)

// dice is the only source of chance. Its results are the same on every platform.
type dice struct{ *rand.Rand }

func newDice(seed int64, stream int) dice {
	return dice{rand.New(rand.NewPCG(uint64(seed), uint64(stream)))}
}

// diceFor returns dice that depend on a name alone.
func diceFor(name string) dice { return newDice(int64(crc32.ChecksumIEEE([]byte(name))), 0) }

func (d dice) chance(p float64) bool { return d.Float64() < p }

func pick[T any](d dice, items []T) T { return items[d.IntN(len(items))] }

func shuffled[T any](d dice, items []T) []T {
	out := make([]T, len(items))
	for i, j := range d.Perm(len(items)) {
		out[i] = items[j]
	}
	return out
}

// slots holds what fills a template. "{a name}" adds the indefinite article, and a capital in
// "{Name}" asks for one in the text.
type slots map[string]string

// say picks one template, settles its choices and fills its slots.
func (d dice) say(templates []string, s slots) string {
	text := choicePattern.ReplaceAllStringFunc(pick(d, templates), func(choice string) string {
		return pick(d, strings.Split(choice[1:len(choice)-1], "|"))
	})
	return s.fill(strings.Join(strings.Fields(text), " "))
}

func (s slots) fill(text string) string {
	return slotPattern.ReplaceAllStringFunc(text, func(slot string) string {
		value, _ := s.lookup(slot[1 : len(slot)-1])
		return value
	})
}

func (s slots) lookup(name string) (string, bool) {
	if value, ok := s[name]; ok || name == "" {
		return value, ok
	}
	if value, ok := s[strings.TrimPrefix(name, "a ")]; ok {
		if strings.IndexAny(value, "aeiouAEIOU") == 0 {
			return "an " + value, true
		}
		return "a " + value, true
	}
	value, ok := s[strings.ToLower(name[:1])+name[1:]]
	return capitalised(value), ok
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// voice returns the slots with which questions name a person: by name, or else as "I".
func voice(name string) slots {
	if name == "" {
		return slots{"I": "I", "me": "me", "my": "my", "do I": "do I", "am I": "am I"}
	}
	return slots{"I": name, "me": name, "my": name + "'s", "do I": "does " + name, "am I": "is " + name}
}

// words is a text reduced to its words, in which phrases are found whatever their case.
type words string

func wordsOf(texts ...string) words {
	fields := strings.FieldsFunc(strings.ToLower(strings.Join(texts, " ")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return words(" " + strings.Join(fields, " ") + " ")
}

func (w words) holds(phrase string) bool { return w.contains(wordsOf(phrase)) }

func (w words) contains(phrase words) bool { return strings.Contains(string(w), string(phrase)) }
