package pycode

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2/lexers"
)

func TestTheShortCutChangesNoResult(t *testing.T) {
	pieces := strings.Split(`def |class |from |import |yield |async |for |if|in|x|_y1|f|rb|é|print|1|0x|e5|.|:|=|-|<|!|,|(|)|[]|{}|@|#|\|'a'|"{x}"|"""d"""|'| | |`+"\n|\n  |\t", "|")
	rng, lexed := rand.New(rand.NewPCG(1, 2)), 0
	for range 2000 {
		var text strings.Builder
		for range 1 + rng.IntN(8) {
			text.WriteString(pieces[rng.IntN(len(pieces))])
		}
		got, gotOK := Lex(text.String())
		want, wantOK := lexWith(lexers.Get("python"), text.String())
		if gotOK != wantOK || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q gives %v (%t), and with chroma alone %v (%t)", &text, got, gotOK, want, wantOK)
		}
		if wantOK {
			lexed++
		}
	}
	if lexed < 500 {
		t.Errorf("only %d texts could be lexed", lexed)
	}
}
