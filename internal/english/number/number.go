// Package number reads and spells English numbers, in digits or in words.
package number

import (
	"strconv"
	"strings"
)

// Number is a quantity, or a position when Ordinal is set.
type Number struct {
	Value   float64
	Ordinal bool
}

var (
	small = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen
		fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens   = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	scales = map[string]float64{"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
	named  = nameTable()
)

func nameTable() map[string]Number {
	odd := map[string]string{"one": "first", "two": "second", "three": "third", "five": "fifth",
		"eight": "eighth", "nine": "ninth", "twelve": "twelfth"}
	table := map[string]Number{}
	add := func(word string, value int) {
		table[word] = Number{Value: float64(value)}
		ordinal := word + "th"
		if stem, ok := strings.CutSuffix(word, "ty"); ok {
			ordinal = stem + "tieth"
		} else if odd[word] != "" {
			ordinal = odd[word]
		}
		table[ordinal] = Number{Value: float64(value), Ordinal: true}
	}
	for i, word := range small {
		add(word, i)
	}
	for i, word := range tens {
		add(word, 20+10*i)
	}
	return table
}

// Words returns the cardinals or the ordinals from 1 to 90 that are written as one word.
func Words(ordinal bool) map[string]int {
	words := map[string]int{}
	for word, n := range named {
		if n.Ordinal == ordinal && n.Value > 0 {
			words[word] = int(n.Value)
		}
	}
	return words
}

// Parse reads a text that is one number and nothing else, in any letter case.
func Parse(text string) (Number, bool) {
	words := strings.Fields(strings.ToLower(text))
	n, used := Read(words)
	return n, used > 0 && used == len(words)
}

// Read returns the number that the lower-case words begin with, and how many of them it takes:
// 0 when there is none. It reads "1,800", "3rd", "5k", "1.5 million", "twenty-first",
// "a dozen" and "two hundred and five", with or without "and a half". The caller decides
// whether "one" and "second" are numbers where they stand.
func Read(words []string) (n Number, used int) {
	if len(words) == 0 {
		return n, 0
	}
	switch {
	case words[0] == "a" && len(words) > 1 && scales[words[1]] > 0:
		n.Value = 1
	default:
		var ok bool
		if n, ok = single(words[0]); !ok {
			return Number{}, 0
		}
	}
	// done is the finished thousands and millions, and room the bound on a word that may follow.
	done, room := 0.0, roomAfter(words[0])
	for used = 1; used < len(words) && !n.Ordinal; used++ {
		word := words[used]
		if scale := scales[word]; scale > 0 && n.Value > 0 {
			n.Value, room = n.Value*scale, scale
			if scale >= 1e3 {
				done, n.Value = done+n.Value, 0
			}
			continue
		}
		skip := 0
		if strings.Join(words[used:min(used+3, len(words))], " ") == "and a half" {
			n.Value, room, used = n.Value+0.5, 0, used+2
			continue
		} else if word == "and" && room >= 100 && used+1 < len(words) {
			word, skip = words[used+1], 1
		}
		next, ok := spelled(word)
		if !ok || next.Value == 0 || next.Value >= room {
			break
		}
		n, room, used = Number{n.Value + next.Value, next.Ordinal}, roomAfter(word), used+skip
	}
	n.Value += done
	return n, used
}

func roomAfter(word string) float64 {
	if named[word].Value >= 20 {
		return 10
	}
	return 0
}

func single(word string) (Number, bool) {
	if word != "" && word[0] >= '0' && word[0] <= '9' {
		return digits(word)
	}
	return spelled(word)
}

func spelled(word string) (Number, bool) {
	if head, tail, ok := strings.Cut(word, "-"); ok {
		ten, unit := named[head], named[tail]
		digit := unit.Value >= 1 && unit.Value <= 9
		return Number{ten.Value + unit.Value, unit.Ordinal}, ten.Value >= 20 && !ten.Ordinal && digit
	}
	n, ok := named[word]
	return n, ok
}

func digits(word string) (Number, bool) {
	figures := strings.TrimRight(word, "stndrhk")
	whole, _, _ := strings.Cut(figures, ".")
	if strings.Trim(figures, "0123456789,.") != "" {
		return Number{}, false
	}
	if strings.Contains(whole, ",") {
		for _, group := range strings.Split(whole, ",")[1:] {
			if len(group) != 3 {
				return Number{}, false
			}
		}
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(figures, ",", ""), 64)
	switch word[len(figures):] {
	case "":
		return Number{Value: value}, err == nil
	case "k":
		return Number{Value: value * 1e3}, err == nil
	case "st", "nd", "rd", "th":
		return Number{Value: value, Ordinal: true}, err == nil
	}
	return Number{}, false
}

// Spell writes a whole number from 0 to 999 in words, and any other in digits.
func Spell(n int) string {
	switch {
	case n < 0 || n > 999:
		return strconv.Itoa(n)
	case n < 20:
		return small[n]
	case n < 100 && n%10 == 0:
		return tens[n/10-2]
	case n < 100:
		return tens[n/10-2] + "-" + small[n%10]
	case n%100 == 0:
		return small[n/100] + " hundred"
	}
	return small[n/100] + " hundred and " + Spell(n%100)
}
