// Package reasoning tells a model's working from its answer.
package reasoning

import (
	"regexp"
	"strings"
)

// thought is the name of a tag that holds working.
const thought = `(?:\w+:)?(?:think|thinking|thoughts?|reasoning|analysis|scratchpad|reflection|inner_monologue)`

// The marks that open and close working, as the model families spell them.
const (
	opens  = `<` + thought + `(?:\s[^<>]*)?>|\[think\]|◁think▷|<\|begin_of_thought\|>|<\|start_thinking\|>|<\|channel\|>analysis`
	closes = `</` + thought + `\s*>|\[/` + thought + `\]|◁/think▷|<\|end_of_thought\|>|<\|end_thinking\|>|<\|channel\|>final<\|message\|>`
)

var (
	block    = regexp.MustCompile(`(?is)(?:` + opens + `).*?(?:` + closes + ")|```" + thought + "\n.*?```")
	lead     = regexp.MustCompile(`(?is)^.*(?:` + closes + `)`)
	unclosed = regexp.MustCompile(`(?is)(?:` + opens + `).*`)
)

// Strip returns a reply without the working that tags mark, in which a model tries out every
// answer. The opening tag may be missing, since some chat templates put it in the prompt. Nothing
// is left of working that never ended.
func Strip(text string) string {
	if !strings.ContainsAny(text, "<[◁`") {
		return text
	}
	rest := block.ReplaceAllString(text, "\n")
	rest = unclosed.ReplaceAllString(lead.ReplaceAllString(rest, ""), "")
	if rest == text {
		return text
	}
	return strings.TrimSpace(rest)
}

const (
	// ornament is the Markdown around a heading's words.
	ornament = `[ \t*_]*`
	final    = `(?:(?:my|the) )?final (?:answer|response)`
	// answerTag is the name of a tag that holds an answer.
	answerTag = `(?:answer|final|final[_ -]?answer|solution|output|response)`
)

var (
	// answerMarks each find what a reply marks as its answer.
	answerMarks = []*regexp.Regexp{
		regexp.MustCompile(`(?is)^.*<(?:` + answerTag + `|\|begin_of_solution\|)>(.*?)(?:</` + answerTag + `>|<\|end_of_solution\|>|\z)`),
		regexp.MustCompile(`(?is)^.*\b` + final + `(?: is)?` + ornament + `[:：]` + ornament + `(.*)`),
		regexp.MustCompile(`(?is)^(?:.*\n)?[ \t#]*` + ornament + `(?:step \d+\W+)?(?:` + final + `|answer)` + ornament + `\r?\n(.*)`),
		regexp.MustCompile(`(?s)^.*\\boxed\{(?:\\text\{)?([^{}]+)\}`),
	}
	// stage is a heading or label over a part of the working.
	stage = regexp.MustCompile(`(?im)^(?:#+` + ornament + `step \d+\b.*|[#* ]*(?:step \d+\W+)?` + thought + ornament + `(?::` + ornament + `|\r?$))`)
	// firstStep opens working, or else the instructions that a question asked for.
	firstStep = regexp.MustCompile(`(?i)^[#* ]*step 1\b`)
	labelled  = regexp.MustCompile(`(?i)\banswer(?: is| would be)?` + ornament + `:`)
	listItem  = regexp.MustCompile(`(?m)^ *(?:-|\d+[.)]) `)
	ended     = regexp.MustCompile(`[.!?。][\s"”')*]*$`)
)

// Answer returns the part of a reply that is to be graded: what it marks as its final answer, or
// else all that is no working. It is empty when the working ends before any answer. isChatter tells
// a greeting or an offer, which hides neither the working after it nor the conclusion before it.
func Answer(text string, isChatter func(string) bool) string {
	text = Strip(text)
	if lower := strings.ToLower(text); !strings.ContainsAny(text, `<\`) && !strings.Contains(lower, "answer") && !strings.Contains(lower, "final") {
		return afterStages(text, isChatter)
	}
	for _, mark := range answerMarks {
		if found := mark.FindStringSubmatch(text); found != nil {
			// A marked answer may itself be marked.
			return Answer(strings.TrimSpace(found[1]), isChatter)
		}
	}
	if labelled.MatchString(text) {
		return text
	}
	return afterStages(text, isChatter)
}

// afterStages returns the conclusion of a reply that is laid out as working and marks no answer:
// the last paragraph under its last heading, unless that breaks off.
func afterStages(text string, isChatter func(string) bool) string {
	body := strings.TrimSpace(text)
	stages := stage.FindAllStringIndex(body, -1)
	headed := len(stages) > 0 && stages[0][0] == 0 && stages[0][1] < len(body)
	if !headed && !firstStep.MatchString(body) {
		if len(stages) > 0 && stages[0][0] > 0 {
			if last := conclusion(body[stages[len(stages)-1][1]:], isChatter); last != "" && isChatter(strings.TrimSpace(body[:stages[0][0]])) {
				return last
			}
		}
		return text
	}
	if headed {
		body = body[stages[len(stages)-1][1]:]
	}
	if last := conclusion(body, isChatter); last != "" {
		return last
	}
	if !ended.MatchString(body) && (headed || strings.ContainsAny(body, "*#")) {
		return ""
	}
	return strings.TrimSpace(body)
}

// conclusion returns the last paragraph that is neither working nor chatter, with what follows it, or "".
func conclusion(body string, isChatter func(string) bool) (last string) {
	for end := len(body); ; {
		at := strings.LastIndex(body[:end], "\n\n")
		if at <= 0 || carriesOn(body[:at], body[at+2:end]) {
			return last
		}
		if last = body[at+2:]; !isChatter(body[at+2 : end]) {
			return last
		}
		end = at
	}
}

// carriesOn reports whether a paragraph is more of the working: a heading, a step, or the next item of its list.
func carriesOn(working, paragraph string) bool {
	step := strings.HasPrefix(strings.ToLower(strings.TrimLeft(paragraph, "*")), "step ")
	firstLine, _, _ := strings.Cut(paragraph, "\n")
	return step || strings.HasPrefix(paragraph, "#") || listItem.MatchString(firstLine) && listItem.MatchString(working)
}

// Excerpt returns a reply on one line, cut to a number of characters.
func Excerpt(text string, length int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) == 0 {
		return "(nothing)"
	}
	if len(runes) > length {
		return string(runes[:length]) + "…"
	}
	return string(runes)
}
