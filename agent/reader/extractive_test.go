package reader_test

import (
	"context"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/model"
)

// listening keeps the passages that it is given, and marks nothing.
type listening struct{ passages []string }

func (*listening) Name() string { return "listening" }

func (l *listening) Extract(_ context.Context, _ string, passages []string) ([]model.Extract, error) {
	l.passages = append(l.passages, passages...)
	return make([]model.Extract, len(passages)), nil
}

func TestOnlyThePartOfAnEndlessSentenceThatMattersIsRead(t *testing.T) {
	for _, filler := range []string{"and so on ", "天气很好"} {
		half, l := strings.Repeat(filler, 3000), &listening{}
		_, err := reader.Extractive{Model: l}.Read(t.Context(), agent.Query{Text: "Where is the kayak?"}, []agent.Passage{{Text: half + " kayak " + half}})
		read := strings.Join(l.passages, "")
		if err != nil || len(read) > 1500 || !strings.Contains(read, "kayak") || !utf8.ValidString(read) {
			t.Errorf("%q: the model read %d bytes, %v", filler, len(read), err)
		}
	}
}
