package judge

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/reasoning"
)

// MetricUnreadableChoice is 1 when a reply to a multiple-choice question neither declines nor settles
// on one option. Such a reply is also a miss, or naming every option would cost nothing.
const MetricUnreadableChoice = "unreadable_choice_rate"

// scoreChoice needs no judge: the reply is right if the option that it chooses is.
func (s Scorer) scoreChoice(_ context.Context, q datasets.Question, a Answer) (Result, error) {
	chosen := readChoice(q.Choices, a.Text)
	if s.Protocol == PersonaMem {
		chosen = personaMemChoice(q, a.Text)
	}
	if a.Declined {
		chosen = -1
	}
	right := chosen >= 0 && chosen == q.RightChoice()
	declined := a.Declined || chosen < 0 && Declines(a.Text)
	// Where the history has no answer, the right option is the one that says so.
	r := unjudged(q, a, declined || q.Unanswerable && right)
	right = right || q.Unanswerable && declined
	r.Metrics[MetricAccuracy], r.Metrics[MetricJudge] = indicator(right), indicator(right)
	r.Metrics[MetricUnreadableChoice] = indicator(chosen < 0 && !declined)
	if len(q.Outdated) > 0 {
		r.Metrics[MetricStale] = indicator(chosen >= 0 && slices.Contains(q.Outdated, q.Choices[chosen]))
	}
	switch {
	case chosen >= 0:
		r.Reason = fmt.Sprintf("chooses (%c) %s", 'a'+chosen, reasoning.Excerpt(q.Choices[chosen], 200))
	case declined:
		r.Reason = "declines to choose"
	default:
		r.Reason = "no one choice can be read from the reply"
	}
	return r, nil
}

// A letter that names an option: in brackets, after "option", or a capital that stands alone. "A" and
// "I" before a word are words.
const (
	markedLetter = `(?:^|[^\pL\pN]|\p{Han})[(\[]([A-Za-z])[)\]]|(?:^|\s)([A-Za-z])\)|(?i:\b(?:option|choice|letter) ([a-z]))\b`
	loneLetter   = `(?:^|[^\pL\pN'’.-]|\p{Han})(?:([B-HJ-Z])(?:$|[^\pL\pN'’+#-]|\p{Han})|([AI])(?:$|[.,:;!?]|\p{Han}| (?:is|or|and|because|since|seems|fits)\b))`
)

var (
	answerTag = regexp.MustCompile(`(?is)^.*<(?:final_answer|answer|choice)>(.*?)(?:</|$)`)
	emphasis  = strings.NewReplacer("*", "", "`", "", `"`, "", `\boxed{`, "answer: ", "{", " ", "}", " ")
	// letterForms are tried in order. The first is a text that is a letter, or opens with one as a label.
	letterForms = []*regexp.Regexp{regexp.MustCompile(markedLetter), regexp.MustCompile(`^\W*([A-Za-z])(?:\W*$|[.:,] | - )|` + loneLetter)}
	// announcement leads up to a choice.
	announcement = regexp.MustCompile(`(?i)\b(?:answer|choice|option|response|fit|match)(?: here)?(?: is| would be|\s*:)[:\s]*|\b(?:choose|pick|select|go with|going with|say|recommend|it's|it is)[:\s]+|答案[是为:]*|选择?`)
	// endorsement follows a choice.
	endorsement = regexp.MustCompile(`(?i)\b(?:(?:is|seems|would be) (?:the )?(?:correct|right|best)|fits)\b`)
	clauseEnd   = regexp.MustCompile(`[.!?;,] |[。\n]| but | because | since `)
	// rejection is a clause that rules its options out, and passedOver the end of one that does.
	rejection  = regexp.MustCompile(`(?i)\b(?:not|no|nor|neither|never|wrong|incorrect|false|rules? out|ruled out|contradicts?|outdated)\b|n['’]t\b|不|错`)
	passedOver = regexp.MustCompile(`(?i)\b(?:rather than|instead of|better than|over|unlike)\b.*`)
)

// readChoice returns the position of the one option that a reply settles on, or -1.
func readChoice(options []string, reply string) int {
	text := norm.NFKC.String(reasoning.Strip(reply))
	if m := answerTag.FindStringSubmatch(text); m != nil {
		text = m[1]
	}
	text = strings.TrimSpace(emphasis.Replace(text))
	if at := slices.IndexFunc(options, func(o string) bool { return spaced(o) == spaced(text) }); at >= 0 {
		return at
	}
	var announced, endorsed, kept []string
	for _, clause := range clauseEnd.Split(quotedOptionsAsLetters(options, text), -1) {
		if clause = passedOver.ReplaceAllString(clause, ""); rejection.MatchString(clause) {
			continue
		}
		kept = append(kept, clause)
		if at := endorsement.FindStringIndex(clause); at != nil {
			endorsed = append(endorsed, clause[:at[0]])
		}
		if at := announcement.FindAllStringIndex(clause, -1); at != nil {
			announced = append(announced, clause[at[len(at)-1][1]:])
		}
	}
	// The last announcement stands, as a reply may change its mind.
	for _, clause := range slices.Backward(announced) {
		if named := lettersIn(len(options), letterForms, clause); len(named) > 0 && len(lettersIn(len(options), letterForms, lastListed(kept, clause)...)) <= len(named) {
			return only(named)
		}
	}
	for _, clauses := range [][]string{endorsed, kept} {
		if named := lettersIn(len(options), letterForms, clauses...); len(named) > 0 {
			return only(named)
		}
	}
	return only(positionsIn(len(options), kept))
}

var (
	ordinals = strings.Fields("first second third fourth fifth sixth")
	position = regexp.MustCompile(`(?i)\b(?:option|choice) #?(\d+)\b|\bthe (` + strings.Join(ordinals, "|") + `) (?:option|choice|one\W*$)`)
)

// positionsIn returns the distinct options, of so many, that texts name by their place in the list.
func positionsIn(options int, texts []string) (named []int) {
	for _, text := range texts {
		for _, m := range position.FindAllStringSubmatch(text, -1) {
			digits, _ := strconv.Atoi(m[1]) // an ordinal has none
			at := max(digits-1, slices.Index(ordinals, strings.ToLower(m[2])))
			if at >= 0 && at < options && !slices.Contains(named, at) {
				named = append(named, at)
			}
		}
	}
	return named
}

// lastListed returns a clause's end with the clauses after it that are only letters, as in "(a), (b) or (c)".
func lastListed(clauses []string, end string) []string {
	listed := []string{end}
	for _, next := range clauses[slices.IndexFunc(clauses, func(c string) bool { return strings.HasSuffix(c, end) })+1:] {
		if !listItem.MatchString(next) {
			break
		}
		listed = append(listed, next)
	}
	return listed
}

var listItem = regexp.MustCompile(`^(?:\W*(?:or|and|maybe|perhaps|[A-Za-z])\b)+\W*$`)

// quotedOptionsAsLetters puts each option's letter in place of its words, the longest option first.
// Words of an option are then not taken for the reply's own, be they a "not" or a "plan B".
func quotedOptionsAsLetters(options []string, text string) string {
	for _, option := range slices.SortedStableFunc(slices.Values(options), func(a, b string) int { return len(b) - len(a) }) {
		words := strings.Fields(regexp.QuoteMeta(strings.TrimRight(emphasis.Replace(norm.NFKC.String(option)), ".!?。 ")))
		if len(words) == 0 || len(option) == 1 && unicode.IsLetter(rune(option[0])) {
			continue
		}
		quoted, err := regexp.Compile(`(?i)(^|[^\pL\pN]|\p{Han})` + strings.Join(words, `\s+`) + `($|[^\pL\pN]|\p{Han})`)
		if err == nil {
			text = quoted.ReplaceAllString(text, fmt.Sprintf("${1} (%c)${2}", 'a'+slices.Index(options, option)))
		}
	}
	return text
}

// spaced returns a text in lower case, with single spaces and no full stop.
func spaced(text string) string {
	text = strings.ToLower(norm.NFKC.String(text))
	return strings.Join(strings.Fields(strings.TrimRight(text, ".!。 ")), " ")
}

// lettersIn returns the distinct options, of so many, that texts name in the first form that names any.
func lettersIn(options int, forms []*regexp.Regexp, texts ...string) (named []int) {
	for _, form := range forms {
		for _, text := range texts {
			for _, m := range form.FindAllStringSubmatch(text, -1) {
				if at := int(strings.ToLower(strings.Join(m[1:], ""))[0] - 'a'); at < options && !slices.Contains(named, at) {
					named = append(named, at)
				}
			}
		}
		if len(named) > 0 {
			break
		}
	}
	return named
}

func only(named []int) int {
	if len(named) != 1 {
		return -1
	}
	return named[0]
}

var personaMemForms = []*regexp.Regexp{regexp.MustCompile(`\(([a-d])\)`), regexp.MustCompile(`\b([a-d])\b`)}

// personaMemChoice reads as PersonaMem's authors do, for whom the article "a" is an option. They try
// what follows the last tag, and if that is not right, the whole reply.
func personaMemChoice(q datasets.Question, reply string) int {
	pieces := strings.Split(strings.ToLower(reply), "<final_answer>")
	last := only(lettersIn(len(q.Choices), personaMemForms, pieces[len(pieces)-1]))
	if whole := only(lettersIn(len(q.Choices), personaMemForms, strings.ToLower(reply))); last < 0 || whole == q.RightChoice() {
		return whole
	}
	return last
}
