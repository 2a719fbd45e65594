package retrieval

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/blevesearch/bleve/v2/index/scorch"

	"github.com/memeval/memeval/chat"
)

// The scores are those of bleve's BM25 formula over the true mean length. The library's own
// statistics, its TF-IDF default and its coordination factor would each give other numbers.
func TestScoresAreBM25WithTrueStatistics(t *testing.T) {
	texts := []string{"fig fig fig fig", "fig plum", "plum plum plum plum plum plum", "pear pear pear pear"}
	var l lexicon
	t.Cleanup(func() { _ = l.close() })
	for size := 1; size <= len(texts); size++ {
		if err := l.grow(size, func(i int) string { return texts[i] }); err != nil {
			t.Fatal(err)
		}
	}
	matches, err := l.match(t.Context(), []string{"fig"})
	if err != nil {
		t.Fatal(err)
	}
	bm25 := func(count, length float64) float64 {
		return math.Log(2) * 1.2 * math.Sqrt(count) / (math.Sqrt(count) + 1.2*(0.25+0.75*length/4))
	}
	got := matches[0].Units
	if len(got) != 2 || math.Abs(got[0].Score-bm25(4, 4)) > 1e-6 || math.Abs(got[1].Score-bm25(1, 2)) > 1e-6 {
		t.Errorf("got %v, want %v and %v", got, bm25(4, 4), bm25(1, 2))
	}
}

func TestTextsAddedSinglyShareFewSegments(t *testing.T) {
	texts := babble(1, 300)
	var l lexicon
	t.Cleanup(func() { _ = l.close() })
	indexed := 0
	for size := 1; size <= len(texts); size++ {
		if err := l.grow(size, func(i int) string { indexed++; return texts[i] }); err != nil {
			t.Fatal(err)
		}
	}
	engine, _ := l.index.Advanced()
	segments := engine.(*scorch.Scorch).StatsMap()["num_root_memorysegments"].(uint64)
	if count, _ := l.index.DocCount(); count != 300 || segments == 0 || segments > 3*fanIn || indexed > 4*len(texts) {
		t.Errorf("%d texts in %d segments, after indexing %d", count, segments, indexed)
	}
}

func TestWordsAreFoundAsPeopleTypeThem(t *testing.T) {
	cases := []struct{ said, asked string }{
		{"The alarm rings at 10:30.", "time: 10:30"},
		{"I gave up gluten.", "bread -gluten"},
		{"We kept running.", `who "runs (+`},
		{"Zoë’s café is naïve.", "zoe cafe"},
		{"Mi perro se llama Canela.", "¿Cómo se llama mi perro?"},
		{"我上个月搬到了成都。", "我住在成都吗？"},
		{"猫のミルクを買いました", "ミルクはどこ"},
		{"저는 부산에서 일해요", "부산은 어때요"},
		{"ฉันชอบกินมะม่วงมาก", "มะม่วงอร่อยไหม"},
		{"Я купила новую гитару.", "Какая гитара?"},
		{"ذهبت إلى المدرسة", "أين مدرسة"},
		{"मुझे किताबें पसंद हैं", "किताब"},
		{"Ticket ＡＢ１２ is open\xff.", "ab12"},
	}
	x := indexOf(t, Options{})
	for _, c := range cases {
		x.Add(session(c.said, c.said))
	}
	for _, c := range cases {
		if got := sources(t, x, Query{c.asked, chat.BySession, BM25}, 1); !slices.Equal(got, []string{c.said}) {
			t.Errorf("%q found %q, want %q", c.asked, got, c.said)
		}
	}
	if got := sources(t, x, Query{"the of and", chat.BySession, BM25}, 1); len(got) > 0 {
		t.Errorf("stop words found %q", got)
	}
}

func TestTheDateAndTheSpeakerAreWordsOfAUnit(t *testing.T) {
	a, b := session("a", "I went swimming"), session("b", "I went swimming")
	b.Time, b.Turns[0].Speaker = time.Date(2024, 3, 9, 0, 0, 0, 0, time.UTC), "Ode"
	x := indexOf(t, Options{}, a, b)
	for text, want := range map[string]string{"swimming": "a", "swimming in March": "b", "Did Ode swim?": "b"} {
		if got := sources(t, x, Query{text, chat.BySession, BM25}, 1); got[0] != want {
			t.Errorf("%q found %v", text, got)
		}
	}
}
