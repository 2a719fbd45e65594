package redact

import (
	"regexp"
	"slices"
	"strings"
)

// rule finds the values of one kind. Only kind and pattern are required.
type rule struct {
	kind    string
	pattern *regexp.Regexp
	// worthTrying spares the pattern most texts. It is given the text in lower case.
	worthTrying func(lower string) bool
	// accept decides on a match whose value has not been seen before.
	accept func(text string, start, end int) bool
	// identify maps all spellings of a value to one.
	identify func(string) string
}

const (
	// gap is what may stand between the groups of a phone number.
	gap = `[ .\x{a0}\x{202f}\x{2010}-\x{2013}-]`
	// cueReach is how many bytes before a number a word such as "phone" still applies to it.
	cueReach = 40
	// subscriberDigits is how much of a phone number stays the same with and without its country code.
	subscriberDigits = 9
)

var (
	phoneCue = regexp.MustCompile(`(?i)\b(?:(?:tele|cell)?phone|tel|mobile|cell|landline|fax|whatsapp|(?:my|his|her|their|our|new|old) number|(?:call|ring|text|reach|dial)(?: \w+)? (?:on|at)|(?:call|dial) ?$)`)
	cardCue  = regexp.MustCompile(`(?i)\b(?:card|visa|mastercard|amex)\b`)
	// notPhone starts a date, a span of years, a decimal or an amount in thousands.
	notPhone = regexp.MustCompile(`^(?:(?:19|20)\d\d[.-]\d\d?[.-]\d\d?\b|\d\d?[.-]\d\d?[.-](?:19|20)\d\d\b|(?:19|20)\d\d\D+(?:19|20)\d\d$|\+?\d+\.\d+$|\+?\d{1,3}(?:\D\d{3})*\D000$|\d+00\D+\d+00$)`)
)

var builtIn = []rule{
	{
		kind: "KEY", worthTrying: holds("private key"),
		pattern: regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|\z)`),
	},
	{
		kind: "KEY", worthTrying: hasLongWord,
		pattern: regexp.MustCompile(`\b(?:(?:sk|rk|pk)[-_][\w-]{16,}|(?:gh[pousr]|github_pat|hf|npm|gsk|whsec)_\w{20,}|(?:glpat|xox[abeprs]|xai|pypi)-[\w-]{16,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)`),
		accept:  looksRandom,
	},
	{
		kind: "KEY", worthTrying: holds("key", "token", "secret", "pass", "bearer"),
		pattern: regexp.MustCompile(`(?i)(?:(?:(?:api|access|secret|licen[cs]e)[ _-]?key|token|secret|pass(?:word|wd|code|phrase))["']?(?:\s*[:=]\s*|\s+(?:is|was|to)(?: now)?:?\s+)|\bbearer\s+)["'“‘]?(?P<value>[^\s"'“”‘’,;\[]{5,}[^\s"'“”‘’,;.?)\]])`),
		accept:  looksRandom,
	},
	{
		kind: "KEY", worthTrying: holds("://"),
		pattern: regexp.MustCompile(`://(?P<value>[^\s/:@]*:[^\s/@]+@)`),
	},
	{
		kind: "EMAIL", worthTrying: holds("@"), identify: strings.ToLower,
		pattern: regexp.MustCompile(`[\pL\d_](?:[\pL\d._%+'-]*[\pL\d_])?@[\pL\d-]+(?:\.[\pL\d-]+)*\.\pL{2,}`),
	},
	{
		kind: "CARD", worthTrying: hasDigits(13), identify: digits,
		pattern: regexp.MustCompile(`\b(?:\d{13,19}|\d{4}(?:` + gap + `\d{4}){3}|\d{4}` + gap + `\d{6}` + gap + `\d{4,5})\b`),
		accept: func(text string, start, end int) bool {
			number := digits(text[start:end])
			issued := number[0] >= '2' && number[0] <= '6' && luhn(number)
			return cued(cardCue, text, start) || issued && !afterPoint(text, start)
		},
	},
	// With a country code, then with a trunk zero, then North American, then unspaced.
	phone(`\+\d{1,3}(?:`+gap+`?\(\d{1,4}\))?(?:`+gap+`?\d)?(?:`+gap+`?\d{2,}){1,5}\b`, 8, nil),
	phone(`(?:\(0\d{1,4}\)|\b0\d{1,4})(?:`+gap+`?\d{2,}){1,4}\b`, 9, nil),
	phone(`(?:\b1`+gap+`?)?(?:\(\d{3}\) ?|\b\d{3}`+gap+`)\d{3}`+gap+`\d{4}\b`, 10, nil),
	phone(`\b1?[2-9]\d{9}\b`, 10, nil),
	// Any other run of digits is a phone number only when the text says so.
	phone(`(?:\(\d{1,4}\) ?|\b)\d{2,}(?:`+gap+`\d{2,}){0,4}\b`, 7, phoneCue),
}

func phone(pattern string, fewest int, cue *regexp.Regexp) rule {
	return rule{
		kind: "PHONE", pattern: regexp.MustCompile(pattern), worthTrying: hasDigits(fewest),
		identify: func(number string) string {
			number = digits(number)
			return number[max(len(number)-subscriberDigits, 0):]
		},
		accept: func(text string, start, end int) bool {
			n := len(digits(text[start:end]))
			shaped := n >= fewest && n <= 15 && !notPhone.MatchString(text[start:end])
			return shaped && !afterPoint(text, start) && (cue == nil || cued(cue, text, start))
		},
	}
}

func cued(cue *regexp.Regexp, text string, start int) bool {
	return cue.MatchString(text[max(start-cueReach, 0):start])
}

// afterPoint reports whether a number is the tail of a decimal, a time or a date.
func afterPoint(text string, start int) bool {
	return start >= 2 && strings.IndexByte(".:-", text[start-1]) >= 0 && isDigit(rune(text[start-2]))
}

// looksRandom tells a secret from the next word of a sentence, as in "the secret is patience".
func looksRandom(text string, start, end int) bool {
	word := text[start:end]
	return strings.ContainsAny(word, "0123456789@#$%&*+") || word[1:] != strings.ToLower(word[1:]) && word != strings.ToUpper(word) ||
		strings.HasPrefix(word, "AKIA") || strings.HasSuffix(text[:start], "=")
}

func luhn(number string) bool {
	sum := 0
	for i := range len(number) {
		d := int(number[len(number)-1-i]-'0') << (i % 2)
		sum += d/10 + d%10
	}
	return sum%10 == 0
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func digits(text string) string {
	return strings.Map(func(r rune) rune {
		if isDigit(r) {
			return r
		}
		return -1
	}, text)
}

func hasDigits(fewest int) func(string) bool {
	return func(text string) bool {
		n := 0
		for i := 0; i < len(text) && n < fewest; i++ {
			if isDigit(rune(text[i])) {
				n++
			}
		}
		return n == fewest
	}
}

func hasLongWord(text string) bool {
	for word := range strings.SplitSeq(text, " ") {
		if len(word) >= 19 {
			return true
		}
	}
	return false
}

func holds(parts ...string) func(string) bool {
	return func(text string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
	}
}
