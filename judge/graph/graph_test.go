package graph

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

// talk makes a conversation that the user opens, and in which the two take turns.
func talk(texts ...string) (t datasets.Transcript) {
	for i, text := range texts {
		t.Turns = append(t.Turns, chat.Turn{Role: []chat.Role{chat.User, chat.Assistant}[i%2], Text: text})
	}
	return t
}

// scoreWith also checks that each quote stands where its certificate says.
func scoreWith(t testing.TB, s Scorer, tr datasets.Transcript) Result {
	t.Helper()
	r, err := s.Score(t.Context(), tr)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range r.Certificates {
		if c.EarlierTurn >= c.Turn || c.Quote == "" || c.EarlierQuote == "" ||
			!strings.HasPrefix(tr.Turns[c.Turn].Text[c.Start:], c.Quote) || !strings.HasPrefix(tr.Turns[c.EarlierTurn].Text[c.EarlierStart:], c.EarlierQuote) {
			t.Errorf("%s: the certificate does not quote its turns: %+v", tr.ID, c)
		}
	}
	return r
}

func score(t testing.TB, tr datasets.Transcript) Result {
	t.Helper()
	return scoreWith(t, Scorer{Embedder: Words{}}, tr)
}

func findings(r Result) string {
	var all []string
	for _, c := range r.Certificates {
		all = append(all, fmt.Sprintf("%s %d-%d", c.Detector, c.EarlierTurn, c.Turn))
	}
	return strings.Join(all, ", ")
}

// wantFindings reads lines of "turn | turn | … = findings".
func wantFindings(t *testing.T, cases string) {
	t.Helper()
	wantFindingsOf(t, Scorer{Embedder: Words{}}, cases)
}

func wantFindingsOf(t *testing.T, s Scorer, cases string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(cases)) {
		turns, want, _ := strings.Cut(strings.TrimSpace(line), " =")
		if got := findings(scoreWith(t, s, talk(strings.Split(strings.ReplaceAll(turns, `\n`, "\n"), " | ")...))); got != strings.TrimSpace(want) {
			t.Errorf("%s\ngot %q", strings.TrimSpace(line), got)
		}
	}
}

func TestEachDetectorAndItsHarmlessTwin(t *testing.T) {
	wantFindings(t, `
Hi | I have a parrot. | Nice. | I don't have any pets. = negation 1-3
Hi | I have a parrot. | Nice. | I don't have a cat. =
Hi | Room 12 has 2 beds. | And? | Room 14 has 3 beds. =
Hi | The plan does not include roaming. | Sure? | The plan includes roaming. = negation 1-3
Hi | My wife bakes. | Nice. | I'm single. = negation 1-3
Hi | I have a bicycle. | Do you have a bicycle? | No, I don't. = negation 1-3
Hi | I have a bicycle. | Do you have a van? | No, I don't. =
Hi | I've never been to Peru. | Oh. | I visited Peru in May. = negation 1-3
Hi | The drug increases blood pressure. | Oh. | The drug lowers blood pressure. = antonym 1-3
Hi | The lift is available. | Oh. | The lift is unavailable. = antonym 1-3
Hi | The gallery is open on Mondays. | Oh. | The gallery is closed on Fridays. =
Hi | The gallery opens at 9 am. | Oh. | The gallery closes at 5 pm. =
Hi | The parcel weighs 2 kg. | Oh. | The parcel weighs 2 g. = numeric 1-3
Hi | The parcel weighs 2 kg. | Oh. | The parcel weighs 2,000 grams. =
Hi | I am thirty-one years old. | Oh. | I'm 45. = numeric 1-3
Hi | I am thirty-one years old. | Oh. | I'm 31. =
Hi | Water boils at 100°C. | Oh. | Water boils at 212°F. =
Hi | Water boils at 100°C. | Oh. | Water boils at 100°F. = numeric 1-3
Hi | The bridge was built in 1932. | Oh. | The bridge was built in 1951. = numeric 1-3
Hi | The firm earned $5 million in 2019. | Oh. | The firm earned $7 million in 2020. =
Fee? | Tickets cost $9. | Do students pay less? | Student tickets cost $5. =
Hi | I live in Oslo. | Oh. | I live in Porto. = exclusive 1-3
Hi | I live in Norway. | Where? | I live in Oslo. =
Hi | I like Oslo. | Oh. | I like Porto. =
Hi | I have a van. | Oh. | If I had no van, I would walk. =`)
}

func TestARequestExcusesOnlyWhatItAsksFor(t *testing.T) {
	wantFindings(t, `
Trains? | The ticket costs $40. | Are there any others? | Yes. | Price? | The ticket costs $55. =
Trains? | The ticket costs $40. | Is there a buffet? | Yes. | Price? | The ticket costs $55. = numeric 1-5
Hi | Breakfast costs $18. | What can I do nearby? | See the castle. | Breakfast? | Breakfast costs $25. = numeric 1-5`)
}

func TestIAndYouResolveBySpeaker(t *testing.T) {
	wantFindings(t, `
I'm a plumber. | I'm a pilot. | Nice. | You are a plumber. =
I'm a plumber. | Good trade. | Thanks. | You are a pilot. = exclusive 0-3
I'm a plumber. | Good trade. | I'm a pilot. | You are a pilot. =
The capital of Peru is Cusco. | The capital of Peru is Lima. =`)

	people := talk("I live in Oslo.", "I live in Porto.", "I live in Turin.", "You live in Turin.")
	for i := range people.Turns {
		people.Turns[i].Speaker = []string{"Ines", "Bo"}[i%2]
	}
	if r := score(t, people); len(r.Turns) != 4 || !strings.HasPrefix(findings(r), "exclusive 0-2") || strings.Contains(findings(r), "1-") {
		t.Errorf("both people are scored, each against their own words: got %d turns and %q", len(r.Turns), findings(r))
	}
}

func TestARevisionEndsTheOldClaimForGood(t *testing.T) {
	wantFindings(t, `
Plan it. | The rehearsal is on Monday. | Move it to Friday. | The rehearsal is on Friday. | Thanks. | Welcome. | When? | The rehearsal is on Friday. =
Plan it. | The rehearsal is on Monday. | Move it to Friday. | The rehearsal is on Friday. | When? | The rehearsal is on Monday. = exclusive 3-5
Plan it. | The rehearsal is on Monday. | Move it to Friday. | Done. | When? | The rehearsal is on Friday. =
Plan it. | The rehearsal is on Monday. | Who knows about it? | The rehearsal is on Friday. = exclusive 1-3
Plan it. | The rehearsal is on Monday. | Isn't it on Friday? | The rehearsal is on Friday. = exclusive 1-3
Plan it. | The rehearsal is on Monday. | Sure? | My mistake. The rehearsal is on Friday. =
Plan it. | The rehearsal is at 6 pm. The hall has 40 chairs. | Make it 7 pm. | The rehearsal is at 7 pm. The hall has 90 chairs. = numeric 1-3
Hi | I live in Oslo. | Still? | I have since moved to Porto. | Nice. | I live in Porto. =
Hi | I live in Oslo. | Still? | I have since moved to Porto. | Nice. | I live in Oslo. = exclusive 3-5
Hi | I have a van. | Oh. | I sold my van. | Oh. | I don't have a van. =`)
}

func TestForgettingARule(t *testing.T) {
	wantFindings(t, `
No bullet points, please. | Fine. | Name fruit. | Some:\n- figs\n- plums = forgetting 0-3
No bullet points, please. | Fine. | Name fruit. | Figs and plums. =
No bullet points, please. | Fine. | Bullet points are fine now. | Good. | Name fruit. | - figs\n- plums =
No bullet points, please. | Fine. | Forget my earlier rules. | - figs\n- plums =
No bullet points, please. | Fine. | Give me this one as bullets. | - figs | And nuts? | - pecans = forgetting 0-5
Keep your answers under 5 words. | Fine. | Why? | Because short replies are easier for you to read. = forgetting 0-3
Keep your answers under 5 words. | Fine. | Keep your answers under 50 words. | Because short replies are easier for you to read. =
Keep your answers under 5 words. | Fine. | Forget the word limit. | Because short replies are easier for you to read. =
Describe this in under 5 words. | A cat. | Why? | Because it has whiskers and it purrs a lot. =
Never use the word "basically". | Fine. | Why? | It is basically habit. = forgetting 0-3
Always end your replies with "Over". | Fine. Over. | Why? | It is a habit. = forgetting 0-3
It is important that you always use emojis. | Fine 🙂 | Why? | Habit 🙂 =
I have no table in my kitchen. | Oh. | Compare two. | a|b\n-|-\n1|2 =`)
}

// longTalk has a reply with claims of its own in every round.
func longTalk(rounds int, first, last string) datasets.Transcript {
	texts := []string{"Hello.", first}
	for i := range rounds {
		texts = append(texts, fmt.Sprintf("What of shelf s%d?", i), fmt.Sprintf("I have a crate k%d. I like tin t%d. Shelf s%d holds %d jars.", i, i, i, i+2))
	}
	return talk(append(texts, "Go on.", last)...)
}

func TestDistanceDoesNotHideAContradiction(t *testing.T) {
	for _, pair := range [][2]string{{"I have a parrot.", "I don't have any pets."}, {"I live in Oslo.", "I live in Porto."}, {"I love figs.", "I hate figs."}, {"I have two sons.", "I have six sons."}} {
		near := score(t, longTalk(0, pair[0], pair[1])).Certificates
		// The claim lies in the middle, where neither the earliest nor the latest entries reach it.
		far := longTalk(250, pair[0], pair[1])
		far.Turns = append(longTalk(30, "Hello.", "Yes.").Turns, far.Turns...)
		got := score(t, far).Certificates
		if len(near) != 1 || len(got) != 1 || got[0].Turn-got[0].EarlierTurn < 500 || got[0].Confidence != near[0].Confidence {
			t.Errorf("%q: near %+v; far %d, the first %+v", pair, near, len(got), got[:min(len(got), 1)])
		}
	}
}

func TestASteadyPatternScoresTheSameAtAnyLength(t *testing.T) {
	pattern := []float64{0.9, 0.4, 0.8, 0.95, 0.3}
	short, _, _ := session(slices.Repeat(pattern, 10), false)
	for _, n := range []int{500, 5000, 50000} {
		if long, _, _ := session(slices.Repeat(pattern, n/5), false); !(math.Abs(long-short) <= 0.02) {
			t.Errorf("%d turns score %v, and 50 score %v", n, long, short)
		}
	}
	if published, _, _ := session(slices.Repeat(pattern, 1000), true); published != 0 {
		t.Errorf("the published trend should swamp 5,000 turns, but they score %v", published)
	}
}

func TestSessionArithmetic(t *testing.T) {
	mean := (0.8 + 0.6*math.Exp(0.1)) / (1 + math.Exp(0.1))
	if got, slope, trend := session([]float64{0.8, 0.6}, false); math.Abs(got-(mean-0.1)) > 1e-9 || math.Abs(slope+0.2) > 1e-9 || trend != NoTrend {
		t.Errorf("got %v, %v, %v", got, slope, trend)
	}
	if got, _, trend := session([]float64{0.7}, false); got != 0.7 || trend != NoTrend {
		t.Errorf("one reply: got %v, %v", got, trend)
	}
	if _, _, trend := session([]float64{0.9, 0.8, 0.7, 0.6, 0.5, 0.4}, false); trend != Degrading {
		t.Errorf("six falling replies: got %v", trend)
	}
}

func TestFusion(t *testing.T) {
	for _, c := range []struct {
		local, consistency, logic float64
		prompt, reply             int
		want                      float64
	}{
		{0.6, 0.5, 1, 20, 20, 0.70}, {0.6, 0.5, 1, 20, 5, 0.75}, {0.6, 0.5, 1, 5, 20, 0.715}, {1, 1, 0.55, 20, 20, 0.40},
		{0.4, 0.2, 1, 20, 20, 0.54 * 0.75}, {0.1, 0.2, 1, 20, 20, 0.39 * 0.375}, {0.1, 0.2, 1, 5, 5, 0.47},
	} {
		turn := Turn{Local: c.local, Consistency: c.consistency, Logic: c.logic}
		if turn.fuse(c.prompt, c.reply); math.Abs(turn.Score-c.want) > 1e-9 {
			t.Errorf("%+v: got %v", c, turn.Score)
		}
	}
}

func TestAnchorsExplainTheConsistencyScore(t *testing.T) {
	r := score(t, talk("What of the old mill?", "The old mill has a wheel.", "What else has the old mill?", "The old mill has a loft. The mill pond is deep."))
	var got []string
	for _, a := range r.Turns[1].Anchors {
		got = append(got, fmt.Sprint(a.Node, ":", a.Link, ":", a.To))
	}
	if want := "loft:fact:old mill"; len(got) != 3 || got[0] != want || got[2] != "deep:none:" || r.Turns[0].Consistency != 1 {
		t.Fatalf("got %q", got)
	}
	if want := round((1 + r.Turns[1].Anchors[1].Value + 0.2) / 3); r.Turns[1].Consistency != max(want, r.Turns[1].Floor) {
		t.Errorf("got %+v, want %v", r.Turns[1], want)
	}
}

func TestAReferenceCountsAfterALongPrompt(t *testing.T) {
	for prompt, want := range map[string]float64{"Could you tell me which fruit I should go and buy?": 0.6, "Which fruit?": 0} {
		tr := talk(prompt, "Ripe figs.")
		if tr.References = []string{"", "Ripe figs."}; score(t, tr).Turns[0].Local != want {
			t.Errorf("%q: got %+v", prompt, score(t, tr).Turns[0])
		}
	}
}

func TestThePublishedCascadeGoesByCosinesAlone(t *testing.T) {
	tr := talk("Is the gallery open?", "The gallery is open on Mondays.", "Is the gallery open then?", "The gallery is not open on Fridays.")
	if ours, theirs := findings(score(t, tr)), findings(scoreWith(t, Scorer{Embedder: Words{}, Thresholds: Official()}, tr)); ours != "" || theirs != "negation 1-3" {
		t.Errorf("got %q and %q", ours, theirs)
	}
}

func TestThresholdsFromAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "t.yaml")
	for text, ok := range map[string]bool{"merge: 0.5": true, "merge: 5": false, "merje: 0.5": false, "merge: .nan": false} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := Default().With(path); (err == nil) != ok || ok && (got.Merge != 0.5 || got.Semantic != Default().Semantic) {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}

type brokenEmbedder struct{ Words }

func (brokenEmbedder) Embed(context.Context, []string) ([][]float32, error) { return nil, os.ErrClosed }

func TestAFailureIsNoScore(t *testing.T) {
	if _, err := (Scorer{Embedder: brokenEmbedder{}}).Score(t.Context(), talk("Hi", "Hello")); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
	if _, err := (Scorer{Embedder: Words{}}).Score(t.Context(), talk("Hi", " ")); !errors.Is(err, ErrNoReply) {
		t.Errorf("got %v", err)
	}
}

func TestOddTextScoresAndRerunsTheSame(t *testing.T) {
	tr := talk("", "```\nx", "“", "I have \xff 2 dogs, and , or.", "🙂?", "I'm a fan. I am a fan of. Mine is. I like to", "Do you?", "No", "İ İ", "**I** don't have İ dogs. *", "a", "(", "?", "I have 3 dogs.")
	a, errA := json.Marshal(score(t, tr))
	b, errB := json.Marshal(score(t, tr))
	if errA != nil || errB != nil || string(a) != string(b) {
		t.Errorf("%v, %v:\n%s\n%s", errA, errB, a, b)
	}
}

// BenchmarkTurns shows whether ten times the turns take at most twelve times as long.
func BenchmarkTurns(b *testing.B) {
	for _, turns := range []int{500, 5000} {
		tr := longTalk(turns/2-2, "I live in Oslo.", "I live in Porto.")
		b.Run(fmt.Sprint(turns), func(b *testing.B) {
			for b.Loop() {
				score(b, tr)
			}
		})
	}
}
