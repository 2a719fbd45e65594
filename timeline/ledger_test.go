package timeline_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/timeline"
)

func ExampleLedger() {
	var homes timeline.Ledger[string]
	leeds := homes.Add("home", "Leeds", 1, chat.Span{Turn: "t1"})
	bath, _ := homes.Replace(leeds, timeline.Superseded, "Bath", 5, chat.Span{Turn: "t5"})
	_, _ = homes.Replace(bath, timeline.Corrected, "Bristol", 7, chat.Span{Turn: "t7"})

	fmt.Println(homes.True("home", 3)[0].Value)
	fmt.Println(homes.Active("home", 6)[0].Value, len(homes.True("home", 6)))
	fmt.Println(homes.True("home", timeline.Latest)[0].Value)
	// Output:
	// Leeds
	// Bath 0
	// Bristol
}

// naive paints each entry's life on a row of cells, one for each moment.
type naive struct {
	key              string
	from, last       int
	stands           [40]bool
	ended, corrected bool
}

func (n *naive) end(reason timeline.Reason, at int) bool {
	if reason == "lapsed" || at < n.last || n.corrected || n.ended && reason != timeline.Corrected {
		return false
	}
	for m := at; m < len(n.stands); m++ {
		n.stands[m] = false
	}
	n.last, n.ended, n.corrected = at, true, reason == timeline.Corrected
	return true
}

func newNaive(key string, at int) *naive {
	n := &naive{key: key, from: at, last: at}
	for m := at; m < len(n.stands); m++ {
		n.stands[m] = true
	}
	return n
}

func TestLedgerAgreesWithNaiveModel(t *testing.T) {
	reasons := []timeline.Reason{timeline.Superseded, timeline.Corrected, timeline.Revoked, timeline.Resolved, "lapsed"}
	keys := []string{"a", "b", "c"}
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 1))
		var l timeline.Ledger[int]
		var model []*naive
		for step := range 60 {
			at, id, reason := r.IntN(40), r.IntN(len(model)+2), reasons[r.IntN(len(reasons))]
			op := r.IntN(3)
			if op == 0 {
				key := keys[r.IntN(len(keys))]
				l.Add(key, step, timeline.Moment(at), chat.Span{})
				model = append(model, newNaive(key, at))
				continue
			}
			legal := id >= 1 && id <= len(model) && model[id-1].end(reason, at)
			var err error
			if op == 1 {
				err = l.End(timeline.ID(id), timeline.Ending{Reason: reason, At: timeline.Moment(at)})
			} else if _, err = l.Replace(timeline.ID(id), reason, step, timeline.Moment(at), chat.Span{}); legal {
				model = append(model, newNaive(model[id-1].key, at))
			}
			if legal != (err == nil) || l.Len() != len(model) {
				t.Fatalf("seed %d step %d: legal %v, error %v, %d entries for %d", seed, step, legal, err, l.Len(), len(model))
			}
		}
		for at := range 40 {
			check := func(name string, got []timeline.Entry[int], keep func(*naive) bool) {
				var have, want []int
				for _, e := range got {
					have = append(have, int(e.ID))
				}
				for i, n := range model {
					if n.stands[at] && keep(n) {
						want = append(want, i+1)
					}
				}
				if !slices.Equal(have, want) {
					t.Fatalf("seed %d: %s at %d = %v, want %v", seed, name, at, have, want)
				}
			}
			m := timeline.Moment(at)
			check("AllActive", l.AllActive(m), func(*naive) bool { return true })
			check("AllTrue", l.AllTrue(m), func(n *naive) bool { return !n.corrected })
			for _, key := range keys {
				check("Active", l.Active(key, m), func(n *naive) bool { return n.key == key })
				check("True", l.True(key, m), func(n *naive) bool { return n.key == key && !n.corrected })
			}
		}
	}
}

func TestLedgerNamesEachFault(t *testing.T) {
	var l timeline.Ledger[string]
	open, closed := l.Add("k", "open", 5, chat.Span{}), l.Add("k", "closed", 5, chat.Span{})
	if err := l.End(closed, timeline.Ending{Reason: timeline.Resolved, At: 6}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		id   timeline.ID
		end  timeline.Ending
		want error
	}{
		{9, timeline.Ending{Reason: timeline.Revoked, At: 7}, timeline.ErrNoEntry},
		{open, timeline.Ending{Reason: timeline.Superseded, At: 7, By: 9}, timeline.ErrNoEntry},
		{open, timeline.Ending{Reason: timeline.Superseded, At: 7, By: open}, timeline.ErrBadEnding},
		{open, timeline.Ending{Reason: timeline.Revoked, At: 4}, timeline.ErrBadEnding},
		{closed, timeline.Ending{Reason: timeline.Revoked, At: 7}, timeline.ErrEnded},
	} {
		if err := l.End(c.id, c.end); !errors.Is(err, c.want) {
			t.Errorf("End(%d, %+v) = %v, want %v", c.id, c.end, err, c.want)
		}
	}
}
