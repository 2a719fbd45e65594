package cli

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/script"
	"github.com/memeval/memeval/model"
)

// notEnglish counts the questions in another language, and those of them that have no options.
func notEnglish(d *datasets.Dataset) (all, open int) {
	var questions []datasets.Question
	var latin []string
	for _, u := range d.Outline {
		questions = append(questions, u.Questions...)
	}
	for _, q := range questions {
		if script.MostlyLatin(q.Query) {
			latin = append(latin, q.Query)
		}
	}
	// One question has too few words to tell by.
	foreign := lacksEnglish(strings.Join(latin, " "))
	for _, q := range questions {
		if foreign || !script.MostlyLatin(q.Query) {
			if all++; len(q.Choices) == 0 {
				open++
			}
		}
	}
	return all, open
}

// lacksEnglish tells another language in Latin letters. Nearly half the words of English questions
// are its small ones, such as "the" and "did", and other languages share few of those.
func lacksEnglish(text string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	small := 0
	for _, word := range words {
		if len(word) > 2 && english.IsStop(word) {
			small++
		}
	}
	return len(words) >= 8 && small*12 < len(words)
}

// warnOfLanguage names the parts of the built-in systems that cannot read a dataset's language.
func (s *systems) warnOfLanguage(ctx context.Context, d *datasets.Dataset, answers bool) {
	all, open := notEnglish(d)
	if all == 0 {
		return
	}
	for name := range s.embedders {
		if !isRemote(name) && model.KnowsOnlyEnglish(ctx, name) {
			warn(s.cmd, fmt.Sprintf("questions that are not in English: %d. The embedder %s knows only English; use --embedder %s", all, name, model.MultilingualEmbedder))
		}
	}
	if open > 0 && answers && s.cfg.Model == nil {
		warn(s.cmd, fmt.Sprintf("questions that are not in English: %d. The offline reader knows only English; --model takes a chat model that reads the language", open))
	}
}
