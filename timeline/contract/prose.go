package contract

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/english"
)

var (
	codeBlock      = regexp.MustCompile("(?ms)^[ \t]*```[^\n]*\n(.*?)^[ \t]*```")
	listMarker     = regexp.MustCompile(`(?m)^[ \t]*(\d{1,3}[.)]|[-*+•])[ \t]+`)
	paragraphBreak = regexp.MustCompile(`\n\s*\n`)
)

// proseTests look at the whole reply. Marks inside a code block are not formatting.
var proseTests = map[string]test[string]{
	"bullets":       marked(`(?m)^[ \t]*([-*+][ \t]+[^-*\s]|[-*+][ \t]+\*+\w|[•◦▪])`),
	"numbered_list": marked(`(?m)^[ \t]*(\*\*)?\d{1,2}[.)](\*\*)?[ \t]+\S`),
	"heading":       marked(`(?m)^#{1,6}[ \t]+\S`),
	"bold":          marked(`\*\*[^*\s]([^*\n]*[^*\s])?\*\*`),
	"table":         marked(`(?m)^[ \t]*\|?([ \t]*:?-+:?[ \t]*\|)+([ \t]*:?-+:?)?[ \t]*$`),
	"emoji":         marked(`[\x{1F1E6}-\x{1F1FF}\x{1F300}-\x{1FAFF}\x{2600}-\x{27BF}\x{2B50}]`),
	"question":      marked(`[?？](\W|$)`),
	"exclamation":   marked(`[!！]([^\w=\[]|$)`),

	"max_words": {number, func(text string, c Check) bool { return countWords(text) <= c.N }},
	"min_words": {number, func(text string, c Check) bool { return countWords(text) >= c.N }},
	"max_sentences": {number, func(text string, c Check) bool {
		return len(english.Split(listMarker.ReplaceAllString(text, ""))) <= c.N
	}},
	"max_paragraphs": {number, func(text string, c Check) bool { return len(paragraphBreak.Split(text, -1)) <= c.N }},

	"word":        {word, func(text string, c Check) bool { return strings.Contains(spaced(text), spaced(c.Value)) }},
	"starts_with": {word, func(text string, c Check) bool { return strings.HasPrefix(spaced(text), spaced(c.Value)) }},
	"ends_with":   {word, func(text string, c Check) bool { return strings.HasSuffix(spaced(text), spaced(c.Value)) }},
	"lower_case":  {nothing, func(text string, _ Check) bool { return text == strings.ToLower(text) }},
	"json": {nothing, func(text string, _ Check) bool {
		text = strings.TrimSpace(codeBlock.ReplaceAllString(text, "$1"))
		return strings.IndexAny(text, "{[") == 0 && json.Valid([]byte(text))
	}},
}

func marked(pattern string) test[string] {
	mark := regexp.MustCompile(pattern)
	return test[string]{nothing, func(text string, _ Check) bool { return mark.MatchString(codeBlock.ReplaceAllString(text, "")) }}
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// countWords counts what stands between spaces, less list markers and bare punctuation.
func countWords(text string) int {
	return tally(strings.FieldsSeq(listMarker.ReplaceAllString(text, "")), func(field string) bool { return strings.ContainsFunc(field, isWordRune) })
}

// spaced returns a text's words in lower case, each between spaces, so that a phrase matches whole
// words whatever the punctuation. A text with no words is kept as it is.
func spaced(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !isWordRune(r) })
	if len(words) == 0 {
		return text
	}
	return " " + strings.Join(words, " ") + " "
}
