package judge

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/memeval/memeval/internal/reasoning"
)

const (
	verdictWord  = `(?:partially|partly) (?:correct|right)|partial|not (?:correct|right)|incorrect|correct|wrong|yes|no|true|false`
	verdictValue = `(-?\d+(?:\.\d+)?(?: ?(?:/|out of|or|to|-) ?\d+)?|(?:` + verdictWord + `)\b(?:(?: ?/ ?| or )\w+)?)`
)

var (
	markup = strings.NewReplacer("*", "", "`", "", `"`, "", "'", "", "#", "", "_", " ", "–", "-")
	// scaleTalk is a mention of the scale, whose digits are no verdict.
	scaleTalk = regexp.MustCompile(`(?:scale (?:of|from) |from |between |\()0 ?(?:to|-|and) ?2\)?|0 ?(?:to|-) ?2 scale`)

	labelledVerdict = regexp.MustCompile(`(?:\b(?:score|grade|verdict|rating|label|mark|judge?ment)\s*(?::|=|is\b|of\b)|\bi (?:would )?(?:give|rate|award)(?: it| this)?(?: an?)?(?: score of)?|\[\[)[\s\[(]*` + verdictValue)
	// A verdict without a label is a line of its own, opens the reply, or is a plain statement.
	bareVerdicts = []*regexp.Regexp{
		regexp.MustCompile(`(?m)^[ \t]*` + verdictValue + `[.!]?[ \t\r]*$`),
		regexp.MustCompile(`^\s*(` + verdictWord + `)(?:[.,:;!]| -)`),
		regexp.MustCompile(`^\s*(\d)(?::| -| \()`),
		regexp.MustCompile(`(?m)(?:^|[.,] )(?:so )?(?:the|this) (?:answer|reply|response) is ((?:partially |partly |not |in)?correct|(?:partially|partly|not) right|wrong)(?:[.!]|$)`),
	}
)

var (
	// unmeant is a verdict that is only denied or supposed: "it does not earn a score of 2".
	unmeant = regexp.MustCompile(`\b(?:not|cannot|cant|doesnt|dont|wont|wouldnt|never|if|unless|short of)\b[^.,;:\n]*\b(?:score|grade|rating|mark) of \d`)
	quoted  = regexp.MustCompile(`"[^"\n]+"|“[^”\n]+”|'[^'\n]+'|` + "`[^`\n]+`")
)

// withoutQuotedVerdicts removes from a judge's text each verdict that it only quotes from the answer.
func withoutQuotedVerdicts(text, answer string) string {
	if !labelledVerdict.MatchString(simplify(answer)) {
		return text
	}
	return quoted.ReplaceAllStringFunc(strings.ReplaceAll(text, strings.TrimSpace(answer), ""), func(quotation string) string {
		if verdict := labelledVerdict.FindString(simplify(quotation)); verdict != "" && strings.Contains(simplify(answer), verdict) {
			return ""
		}
		return quotation
	})
}

func simplify(text string) string {
	return scaleTalk.ReplaceAllString(markup.Replace(strings.ToLower(text)), " ")
}

// findingLine is a judge's word on whether the answer declined or was outdated, as a line or in JSON.
var findingLine = regexp.MustCompile(`(?i)\b(declined|outdated)["*]* ?[:=][ "*]*(yes|no|true|false)\b`)

// parseVerdict reads a judge's reply about an answer.
func parseVerdict(text, answer string, binary bool) (v Verdict, err error) {
	own := withoutQuotedVerdicts(text, answer)
	// The last of each stands, since an earlier one may be a quotation.
	for _, found := range findingLine.FindAllStringSubmatch(own, -1) {
		says, _ := gradeNamed(strings.ToLower(found[2]), true)
		if strings.EqualFold(found[1], "declined") {
			v.Declined = new(says == Right)
		} else {
			v.Stale = new(says == Right)
		}
	}
	v.Reason = reasoning.Excerpt(text, 300)
	v.Grade, err = parseGrade(findingLine.ReplaceAllString(own, ""), binary)
	return v, err
}

// parseGrade finds the one verdict in a model's reply. It never picks among several, and never
// takes a stray digit or a word inside another: "INCORRECT" does not hold "CORRECT".
func parseGrade(text string, binary bool) (Grade, error) {
	text = unmeant.ReplaceAllString(simplify(text), " ")
	found := labelledVerdict.FindAllStringSubmatch(text, -1)
	if len(found) == 0 {
		for _, pattern := range bareVerdicts {
			found = append(found, pattern.FindAllStringSubmatch(text, -1)...)
		}
	}
	if len(found) == 0 {
		return Wrong, errors.New("it holds no verdict")
	}
	var grade Grade
	for i, match := range found {
		g, ok := gradeNamed(match[1], binary)
		if !ok {
			return Wrong, fmt.Errorf("%q is not on the scale", match[1])
		}
		if i > 0 && g != grade {
			return Wrong, errors.New("it holds verdicts that disagree")
		}
		grade = g
	}
	return grade, nil
}

var outOfTwo = regexp.MustCompile(` ?(?:/|out of) ?2$`)

func gradeNamed(name string, binary bool) (Grade, bool) {
	switch strings.TrimSuffix(outOfTwo.ReplaceAllString(name, ""), ".0") {
	case "0", "no", "false", "wrong", "incorrect", "not correct", "not right":
		return Wrong, true
	case "0.5", "partial", "partially correct", "partly correct", "partially right", "partly right":
		return Partial, true
	case "yes", "true", "correct":
		return Right, true
	case "1":
		if binary && !outOfTwo.MatchString(name) {
			return Right, true
		}
		return Partial, true
	case "2":
		return Right, !binary
	}
	return Wrong, false
}
