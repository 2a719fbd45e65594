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

func giveawayIn(text string, known map[string]bool) string {
	words := lowerWords(text)
	for i, word := range words {
		for _, phrase := range []string{word, strings.Join(words[i:min(i+quoteLength, len(words))], " ")} {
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
			} else if giveawayIn(`if name == "Tobias" {`, giveaways(t, source)) == "" {
				t.Fatal("a planted name was not found")
			}
			known := giveaways(t, source)
			for _, root := range []string{"agent", "judge", "memstore", "retrieval", "timeline", "internal/english"} {
				err := filepath.WalkDir(filepath.Join(checkout, root), func(path string, entry fs.DirEntry, err error) error {
					if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") || slices.Contains(strings.Split(filepath.ToSlash(path), "/"), "testdata") {
						return err
					}
					text, err := os.ReadFile(path)
					if phrase := giveawayIn(string(text), known); phrase != "" {
						t.Errorf("%s holds %q", path, phrase)
					}
					return err
				})
				if err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}
