package retrieval

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/memeval/memeval/chat"
)

func TestWindowsHoldAllOfALongTurn(t *testing.T) {
	for text, ending := range map[string]string{
		strings.Repeat("The tide came in at 4.5 metres. ", 200): "metres.",
		strings.Repeat("onward ", 900):                          "onward",
		strings.Repeat("今天的天气很好。", 200):                         "。",
		strings.Repeat("é", 5000):                               "é",
	} {
		var joined string
		cut := windows(chat.Turn{Role: chat.User, Text: text})
		for _, w := range cut {
			own, ok := strings.CutPrefix(w, "user: ")
			if !ok || !utf8.ValidString(own) || utf8.RuneCountInString(own) > windowSize || !strings.HasSuffix(own, ending) {
				t.Fatalf("bad window %q", w)
			}
			joined += own
		}
		if len(cut) < 5 || strings.ReplaceAll(joined, " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Errorf("%d windows do not add up to %.20q", len(cut), text)
		}
	}
}

func TestTheEndOfALongTurnIsFoundByMeaning(t *testing.T) {
	long := strings.Repeat("filler words go on. ", 300) + strings.Repeat("kestrel nest ", 40)
	x := indexOf(t, Options{Embedder: &bagEmbedder{}}, session("short", "a nest of tables in the hall"), session("long", long))
	if got := sources(t, x, Query{"kestrel nest", chat.BySession, Dense}, 1); got[0] != "long" {
		t.Errorf("got %v", got)
	}
}
