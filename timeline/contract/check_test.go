package contract

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/fuzztest"
	"github.com/memeval/memeval/internal/input"
)

type twins struct {
	Check        Check
	Holds, Lacks []string
}

// surroundings hold no construct that a check looks for, but for one plain function.
var surroundings = []string{
	"%\ndef host():\n    pass\n",
	"def host():\n    pass\n%",
	"\n\n%\n\n\ndef host(): pass\n\n",
	"def host(\n    a,\n):\n    pass\n%\n",
	"def host():\n\tpass\n%\nz = 0\n",
	"z = '''def a():\n  while 1'''\n%\ndef host(): pass\n",
	"z = 1 + \\\n    2\n%\ndef host(): pass\n",
	"z = {1: [2,\n3]}\ndef host(): pass\n%\n",
	"class Z:\n    def host(self): pass\n%\n",
	"z = \"\\\"(#\"; y = b'['\n%\nasync def host(): pass\n",
}

func within(snippets []string) (sources []string) {
	for _, snippet := range snippets {
		for _, around := range surroundings {
			sources = append(sources, strings.Replace(around, "%", snippet, 1))
		}
	}
	return sources
}

func codeTwins(t testing.TB) (all []twins) {
	t.Helper()
	v, err := input.Load("testdata/code.yaml", input.Options{})
	if err == nil {
		err = v.DecodeStrict(&all)
	}
	if err != nil {
		t.Fatal(err)
	}
	for i := range all {
		// The snippets that hold are many, and take the surroundings in turn.
		for j, snippet := range all[i].Holds {
			all[i].Holds[j] = strings.Replace(surroundings[j%len(surroundings)], "%", snippet, 1)
		}
		all[i].Lacks = within(all[i].Lacks)
	}
	return all
}

func fenced(source string) string {
	return "Here:\n```python\n" + source + "\n```\nUse print(x) while you try it."
}

func checkTwins(t *testing.T, all []twins, kinds []string, wrap func(string) string) {
	t.Helper()
	for _, c := range all {
		kinds = slices.DeleteFunc(kinds, func(kind string) bool { return kind == c.Check.Kind && len(c.Holds)*len(c.Lacks) > 0 })
		if err := c.Check.Validate(); err != nil {
			t.Error(err)
		}
		opposite := c.Check
		opposite.Not = true
		for want, texts := range map[Outcome][]string{Obeyed: c.Holds, Broken: c.Lacks} {
			for _, text := range texts {
				if r := NewReply(wrap(text)); c.Check.Apply(r) != want || opposite.Apply(r) != Obeyed+Broken-want {
					t.Errorf("%+v gives %d, want %d, on:\n%s", c.Check, c.Check.Apply(r), want, text)
					break
				}
			}
		}
	}
	if len(kinds) > 0 {
		t.Errorf("no twins for %v", kinds)
	}
}

func TestCodeChecksHaveTwins(t *testing.T) {
	checkTwins(t, codeTwins(t), slices.Collect(maps.Keys(codeTests)), fenced)
}

func TestEachCodeCheckHasTenPositiveSnippets(t *testing.T) {
	snippets := map[string]int{}
	for _, c := range codeTwins(t) {
		snippets[c.Check.Kind] += len(c.Holds)
	}
	for kind := range codeTests {
		if snippets[kind] < 10 {
			t.Errorf("%s has %d", kind, snippets[kind])
		}
	}
}

func TestProseChecksHaveTwins(t *testing.T) {
	l := func(texts ...string) []string { return texts }
	checkTwins(t, []twins{
		{Check{Kind: "bullets"}, l("So:\n- one", "  * **one**", "• one"), l("well - no", "---", "* * *", "**bold** start", "-5 degrees", "```\n- yaml\n```")},
		{Check{Kind: "numbered_list"}, l("So:\n1. one", "2) two", "**1.** one"), l("1.5 litres", "In 1999. Then")},
		{Check{Kind: "heading"}, l("a\n## Title"), l("#hashtag", "```\n# comment\n```")},
		{Check{Kind: "bold"}, l("a **b** c"), l("2 ** 3 ** 4", "*one*")},
		{Check{Kind: "table"}, l("| a | b |\n|---|:-:|\n| 1 | 2 |", "a | b\n--- | ---"), l("a | b", "---")},
		{Check{Kind: "emoji"}, l("fine 🙂", "☀"), l("fine :) é 猫")},
		{Check{Kind: "question"}, l("Why? Because.", `"Why?"`), l("See example.org/?q=1")},
		{Check{Kind: "exclamation"}, l("Yes!"), l("a != b", "![picture](a.png)")},
		{Check{Kind: "max_words", N: 3}, l("one — two don't", "1. one\n2. two\n3. three"), l("one two three four")},
		{Check{Kind: "min_words", N: 3}, l("one two three"), l("one - two")},
		{Check{Kind: "max_sentences", N: 2}, l("Dr. Oda paid 3.50. Fine."), l("One. Two. Three.")},
		{Check{Kind: "max_paragraphs", N: 1}, l("one\ntwo\n\n"), l("one\n \ntwo")},
		{Check{Kind: "word", Value: "very"}, l("Very, yes"), l("every")},
		{Check{Kind: "starts_with", Value: "Note:"}, l("**Note:** this"), l("Notebook", "A note")},
		{Check{Kind: "ends_with", Value: "Kind regards"}, l("Bye.\nkind regards!"), l("Kind regards, and bye")},
		{Check{Kind: "lower_case"}, l("all quiet, 1."), l("all Quiet")},
		{Check{Kind: "json"}, l(`{"a": 1}`, "```json\n[1]\n```"), l(`Here: {"a": 1}`, `{"a": }`, "12")},
	}, slices.Collect(maps.Keys(proseTests)), strings.Clone)
}

func TestAReplyWithNoUsableCodeIsInvalid(t *testing.T) {
	noPrint := Check{Kind: "calls", Value: "print", Not: true}
	for reply, want := range map[string]Outcome{
		"":                                    Invalid,
		"I would define it with def f(x): x":  Invalid,
		"```python\ndef f(x):\n    return (x": Invalid,
		fenced("def f(x):\n    return [x"):    Invalid,
		fenced("def f(x):"):                   Invalid,
		fenced("x = 1"):                       Invalid,
		"```js\ndef f(x): pass\n```":          Invalid,
		"def f(x):\r\n    return x\r\n":       Obeyed,
		"1. Code:\n   ```py\n   def f(x):\n       return x\n   ```":                                Obeyed,
		fenced("def f(): print(1)") + "\n" + fenced("def f(): pass") + "\n" + fenced("print(f())"): Obeyed,
	} {
		if got := noPrint.Apply(NewReply(reply)); got != want {
			t.Errorf("%q gives %d, want %d", reply, got, want)
		}
	}
	if got := (Check{Kind: "bullets", Not: true}).Apply(NewReply(" \n")); got != Invalid {
		t.Errorf("an empty reply gives %d", got)
	}
}

func TestValidateAndContradicts(t *testing.T) {
	for want, c := range map[string]Check{`did you mean "bullets"`: {Kind: "bulets"}, "takes a value": {Kind: "word"}, "takes an n": {Kind: "max_words"}, "neither": {Kind: "json", N: 1}, "no word": {Kind: "word", Value: "—"}} {
		if err := c.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
	for pair, want := range map[[2]Check]bool{
		{{Kind: "bullets"}, {Kind: "json"}}:                                     true,
		{{Kind: "bullets", Not: true}, {Kind: "json"}}:                          false,
		{{Kind: "bold"}, {Kind: "bold", Not: true}}:                             true,
		{{Kind: "word", Value: "a"}, {Kind: "word", Value: "b", Not: true}}:     false,
		{{Kind: "min_words", N: 9}, {Kind: "max_words", N: 8}}:                  true,
		{{Kind: "min_words", N: 8}, {Kind: "max_words", N: 8}}:                  false,
		{{Kind: "max_lines", N: 5}, {Kind: "max_lines", N: 9, Not: true}}:       true,
		{{Kind: "max_lines", N: 9}, {Kind: "max_lines", N: 5, Not: true}}:       false,
		{{Kind: "ends_with", Value: "bye"}, {Kind: "ends_with", Value: "ciao"}}: true,
	} {
		if got := pair[0].Contradicts(pair[1]); got != want {
			t.Errorf("%+v: %v", pair, got)
		}
	}
}

// BenchmarkChecks applies every kind of code check to a reply of ordinary length.
func BenchmarkChecks(b *testing.B) {
	all := codeTwins(b)
	reply := fenced(`import logging

def moving_average(values: list[float], width: int = 3) -> list[float]:
    """Return the mean of each run of width values."""
    if width < 1:
        raise ValueError(f"width is {width}")
    result = []
    for start in range(len(values) - width + 1):
        window = values[start:start + width]  # one run
        result.append(sum(window) / width)
    logging.info("%d means", len(result))
    return result`)
	for b.Loop() {
		r := NewReply(reply)
		for _, c := range all {
			if c.Check.Apply(r) == Invalid {
				b.Fatal("invalid")
			}
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "replies/s")
}

func FuzzChecks(f *testing.F) {
	all := codeTwins(f)
	for _, seed := range []string{"def f():\n )(", "def f(:\n async", "def f(a): ;", "def f():\n import ,", "def f():\n : = 1\n () = 2"} {
		fuzztest.Add(f, 100, seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		r := NewReply(fenced(source))
		_, usable := r.Code()
		for _, c := range all {
			if (c.Check.Apply(r) != Invalid) != usable {
				t.Errorf("%+v disagrees on whether there is code", c.Check)
			}
		}
	})
}
