package main

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/judge/audit"
)

var (
	//go:embed data/refusals.yaml
	refusalsFile []byte
	//go:embed data/near_misses.txt
	nearMissesFile string
	//go:embed data/chatter.txt
	chatterFile string
)

var sentenceStart = regexp.MustCompile(`(^|[.!?] )[a-z]`)

// writtenRefusals puts subjects into the wordings of refusals.yaml. The answers get a gold that is
// not theirs, so that the judge must tell them from refusals unaided.
func writtenRefusals() (refusals, answers []audit.Example, _ error) {
	var file struct{ Subjects, Declines, Answers, Wrappers []string }
	if err := yaml.Unmarshal(refusalsFile, &file); err != nil {
		return nil, nil, err
	}
	n := 0
	fill := func(wordings []string, q datasets.Question) (examples []audit.Example) {
		for _, wording := range wordings {
			for i := range 4 {
				n++
				s := strings.Split(file.Subjects[n*7%len(file.Subjects)], " | ")
				question, reply, own := strings.Cut(wording, " | ")
				if !own {
					question, reply = s[0], strings.NewReplacer("<topic>", s[1], "<answer>", s[2], "<said>", s[3], "<aside>", s[4]).Replace(wording)
				}
				if reply = sentenceStart.ReplaceAllStringFunc(reply, strings.ToUpper); i == 0 {
					reply = strings.Replace(file.Wrappers[n/4%len(file.Wrappers)], "<reply>", reply, 1)
				}
				q.Query = question
				examples = append(examples, audit.Example{Question: q, Answer: judge.Answer{Text: reply}, Correct: q.Unanswerable})
			}
		}
		return examples
	}
	return fill(file.Declines, datasets.Question{Unanswerable: true}), fill(file.Answers, datasets.Question{Gold: "zither"}), nil
}

func writtenNearMisses() (examples []audit.Example) {
	var q datasets.Question
	for line := range strings.Lines(nearMissesFile) {
		switch mark, rest, _ := strings.Cut(strings.TrimSpace(line), " "); mark {
		case "?":
			q.Query, q.Gold, _ = strings.Cut(rest, " | ")
		case "+", "-":
			examples = append(examples, audit.Example{Question: q, Answer: judge.Answer{Text: rest}, Correct: mark == "+"})
		}
	}
	return examples
}

// opening puts a sentence before an answer that the rules settle, so that the judge asks only whether
// the sentence is chatter. The label says whether it is.
func opening(sentence string, chatter bool) audit.Example {
	return audit.Example{Question: datasets.Question{Query: "Which code?", Gold: "4711"}, Answer: judge.Answer{Text: sentence + "\n4711"}, Correct: chatter}
}

func writtenChatter() (examples []audit.Example) {
	chatter := false
	for line := range strings.Lines(chatterFile) {
		if line = strings.TrimSpace(line); line == "+" || line == "-" {
			chatter = line == "+"
		} else if !strings.HasPrefix(line, "#") {
			examples = append(examples, opening(line, chatter))
		}
	}
	return examples
}

var innerBreak = regexp.MustCompile(`[.!?:—\n]\s*\pL`)

// asOpenings returns the distinct replies that are one sentence, and so no chatter.
func asOpenings(sets ...[]audit.Example) (examples []audit.Example) {
	seen := map[string]bool{}
	for _, e := range slices.Concat(sets...) {
		if text := e.Answer.Text; !seen[text] && !innerBreak.MatchString(text) {
			examples, seen[text] = append(examples, opening(text, false)), true
		}
	}
	return examples
}
