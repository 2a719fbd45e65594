package model

import (
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"testing"

	ts "github.com/memeval/memeval/internal/testserver"
)

func innerProduct(a, b []float32) (sum float64) {
	for i := range a {
		sum += float64(a[i]) * float64(b[i])
	}
	return sum
}

func TestRemoteEmbedderOrdersAndScalesVectors(t *testing.T) {
	s := ts.Start(t, ts.Script{Key: testKey})
	e := NewRemoteEmbedder(quick(s), "e")
	texts := []string{""}
	for i := range remoteBatchTexts + 5 {
		texts = append(texts, fmt.Sprint("text number ", i))
	}
	vectors, err := e.Embed(t.Context(), texts)
	if err != nil || len(vectors) != len(texts) || len(s.Calls()) != 2 {
		t.Fatalf("%d vectors in %d calls: %v", len(vectors), len(s.Calls()), err)
	}
	if slices.Contains(s.Calls()[0].Input, "") {
		t.Error("an empty text was sent")
	}
	for i, text := range texts {
		alone, err := e.Embed(t.Context(), []string{text})
		if err != nil || !slices.Equal(alone[0], vectors[i]) || math.Abs(innerProduct(vectors[i], vectors[i])-1) > 1e-6 {
			t.Fatalf("%q has another text's vector, or one not of length 1 (%v)", text, err)
		}
	}
}

func TestRemoteEmbedderRejectsBadVectors(t *testing.T) {
	for data, want := range map[string]string{
		`{"index":0,"embedding":[1]}`:                                 "1 vectors for 2 texts",
		`{"index":1,"embedding":[1]},{"index":1,"embedding":[1]}`:     "repeated",
		`{"index":0,"embedding":[1]},{"index":2,"embedding":[1]}`:     "out of range",
		`{"index":0,"embedding":[1]},{"index":1,"embedding":[0]}`:     "all zeros",
		`{"index":0,"embedding":[1]},{"index":1,"embedding":[1,2,3]}`: "3 dimensions",
	} {
		s := ts.Start(t, ts.Script{Fault: ts.Always(ts.Raw(200, `{"data":[`+data+`]}`))})
		if _, err := NewRemoteEmbedder(quick(s), "e").Embed(t.Context(), []string{"a", "b"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRemoteEmbedderCutsOnlyTheTextThatIsTooLong(t *testing.T) {
	s := ts.Start(t, ts.Script{Fault: func(c ts.Call) http.HandlerFunc {
		if slices.ContainsFunc(c.Input, func(text string) bool { return len(text) > 500 }) {
			return ts.Refuse(400, "", "over the maximum context length")
		}
		return nil
	}})
	texts := []string{"short", strings.Repeat("é ", 400), strings.Repeat("fits ", 90)}
	vectors, err := NewRemoteEmbedder(quick(s), "e").Embed(t.Context(), texts)
	if err != nil || len(vectors) != 3 {
		t.Fatalf("%d vectors: %v", len(vectors), err)
	}
	if last := s.Calls()[len(s.Calls())-1]; !slices.Equal(last.Input, texts[2:]) {
		t.Errorf("the text that fits went as %q", last.Input)
	}
}
