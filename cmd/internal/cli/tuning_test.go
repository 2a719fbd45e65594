package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/datasets/generate"
	"github.com/memeval/memeval/internal/english"
)

// quoteLength is the run of words that counts as quoting a question or an answer.
const quoteLength = 7

func lowerWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// giveaways returns the names of a dataset's people, and every long run of words in its questions and answers.
func giveaways(t *testing.T, source string) map[string]bool {
	d, err := datasets.Open(source, datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]bool{}
	for u := range d.Each {
		names := []string{u.Profile["name"]}
		for _, turn := range u.Sessions[0].Turns {
			names = append(names, turn.Speaker)
		}
		for _, name := range names {
			// A short name is also a word or an abbreviation.
			if words := lowerWords(name); len(words) > 0 && len(words[0]) > 4 {
				found[words[0]] = true
			}
		}
		for _, q := range u.Questions {
			for _, words := range [][]string{lowerWords(q.Query), lowerWords(q.Gold)} {
				for i := range max(len(words)-quoteLength+1, 0) {
					found[strings.Join(words[i:i+quoteLength], " ")] = true
				}
			}
		}
	}
	return found
}

func giveawayIn(text string, known map[string]bool, length int) string {
	words := lowerWords(text)
	for i, word := range words {
		for _, phrase := range []string{word, strings.Join(words[i:min(i+length, len(words))], " ")} {
			if known[phrase] {
				return phrase
			}
		}
	}
	return ""
}

// TestNothingIsTunedToADataset reads every rule, word list and prompt that a system or a judge uses.
func TestNothingIsTunedToADataset(t *testing.T) {
	for _, source := range []string{datasets.Builtin, "locomo/locomo10.json", "longmemeval/oracle-half.json", "evoemo/excerpt.json"} {
		t.Run(source, func(t *testing.T) {
			if source != datasets.Builtin {
				source = publicData(t, source)
			} else if giveawayIn(`if name == "Tobias" {`, giveaways(t, source), quoteLength) == "" {
				t.Fatal("a planted name was not found")
			}
			checkSources(t, giveaways(t, source), quoteLength, "agent", "judge", "memstore", "retrieval", "timeline", "internal/english")
		})
	}
}

// A template is short, so fewer of its words make an echo.
const echoLength = 5

func TestNoRuleEchoesTheGeneratorsTemplates(t *testing.T) {
	for _, wording := range []generate.Wording{generate.Plain, generate.Natural} {
		users, err := generate.Users(t.Context(), generate.Options{Users: 9, Checkpoints: []int{200}, Rates: generate.Rates{Change: 1, Distraction: 1}, Wording: wording})
		if err != nil {
			t.Fatal(err)
		}
		known, planted := map[string]bool{}, ""
		for _, u := range users {
			for _, s := range u.Sessions {
				for _, turn := range s.Turns {
					words := lowerWords(turn.Text)
					for i := range max(len(words)-echoLength+1, 0) {
						// Small words alone, or with one other, are anybody's English.
						if run := strings.Join(words[i:i+echoLength], " "); len(english.Terms(run)) >= 2 {
							known[run], planted = true, run
						}
					}
				}
			}
		}
		if giveawayIn("cues: ["+planted+"]", known, echoLength) == "" {
			t.Fatal("a planted template was not found")
		}
		checkSources(t, known, echoLength, "agent/reader", "memstore", "timeline", "internal/english", "internal/voice")
	}
}

// checkSources fails for each file under the roots, tests apart, that holds a known word or run of words.
func checkSources(t *testing.T, known map[string]bool, length int, roots ...string) {
	for _, root := range roots {
		err := filepath.WalkDir(filepath.Join(checkout, root), func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") || slices.Contains(strings.Split(filepath.ToSlash(path), "/"), "testdata") {
				return err
			}
			text, err := os.ReadFile(path)
			if phrase := giveawayIn(string(text), known, length); phrase != "" {
				t.Errorf("%s holds %q", path, phrase)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
