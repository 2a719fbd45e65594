package oracle

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// naive is the state of one intent, kept the plain way: overwritten in place, with no ledger.
type naive struct {
	standing Standing
	value    string
	limits   []string
	// past holds a line for each value that has ended, and paused the turn of the standing pause.
	past   []Stale
	paused string
}

func (n *naive) apply(e Event) bool {
	replace := func() {
		n.past = append(n.past, Stale{Intent: e.Intent, Value: n.value, Why: Replaced, TurnID: e.TurnID, By: e.Value.Text})
		n.value = e.Value.Text
	}
	switch string(e.Kind) + " " + string(n.standing) {
	case "start ", "start resolved":
		n.standing, n.value, n.limits = Active, e.Value.Text, nil
	case "replace active":
		replace()
	case "constrain active":
		n.limits = slices.DeleteFunc(n.limits, func(old string) bool {
			return old == e.Value.Text || strings.HasPrefix(old, "price") && strings.HasPrefix(e.Value.Text, "price")
		})
		n.limits = append(n.limits, e.Value.Text)
	case "resolve active":
		n.standing, n.past = Resolved, append(n.past, Stale{Intent: e.Intent, Value: n.value, Why: Resolved, TurnID: e.TurnID})
	case "reopen resolved":
		if n.standing = Active; e.Value.Text != "" && e.Value.Text != n.value {
			replace()
		}
	case "pause active":
		n.standing, n.paused = Paused, e.TurnID
	case "resume paused":
		n.standing = Active
	default:
		return false
	}
	return true
}

func describeNaive(intents map[string]*naive) (lines []string) {
	for id, n := range intents {
		if n.standing == "" {
			continue
		}
		limits := n.limits
		if n.standing == Resolved {
			limits = nil
		}
		lines = append(lines, fmt.Sprint(id, " is ", n.standing, " ", n.value, limits))
		for _, old := range n.past {
			if n.standing == Resolved || old.Value != n.value {
				lines = append(lines, id+": "+old.String())
			}
		}
		if n.standing == Paused {
			lines = append(lines, id+": "+n.paused+" paused "+n.value)
		}
	}
	return lines
}

func describe(s State) (lines []string) {
	for _, in := range s.Intents {
		var limits []string
		for _, c := range in.Constraints {
			limits = append(limits, c.Text)
		}
		lines = append(lines, fmt.Sprint(in.ID, " is ", in.Standing, " ", in.Value, limits))
	}
	for _, old := range s.Stale {
		lines = append(lines, old.Intent+": "+old.String())
	}
	return lines
}

// The reducer must take and refuse the same events as the naive model, and afterwards its ledgers
// must still give the state of every earlier moment.
func TestReducerAndLedgerAgreeWithANaiveModel(t *testing.T) {
	kinds := []Kind{Start, Replace, Replace, Constrain, Constrain, Resolve, Reopen, Pause, Resume}
	taken, refused := map[Kind]int{}, map[Kind]int{}
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 8))
		pick := func(from ...string) string { return from[random.IntN(len(from))] }
		var h History
		intents, then := map[string]*naive{"a": {}, "b": {}, "c": {}}, [][]string{nil}
		for turn := range 60 {
			e := Event{TurnID: fmt.Sprint("t", turn), Kind: kinds[random.IntN(len(kinds))], Intent: pick("a", "b", "c")}
			switch e.Kind {
			case Start, Replace:
				e.Value.Text = pick("red", "green", "blue", "grey")
			case Reopen:
				e.Value.Text = pick("", "", "red", "green")
			case Constrain:
				e.Value.Text = pick("price <= 10", "price < 20", "size != 1", "size != 2", "be quick")
			}
			err := h.Apply(e)
			if ok := intents[e.Intent].apply(e); ok != (err == nil) {
				t.Fatalf("seed %d, %+v: the reducer says %v, and the model takes it: %v", seed, e, err, ok)
			}
			if err == nil {
				taken[e.Kind]++
				then = append(then, describeNaive(intents))
			} else if refused[e.Kind]++; !strings.HasPrefix(err.Error(), "turn "+e.TurnID+":") {
				t.Fatalf("seed %d: %q does not name the turn", seed, err)
			}
		}
		for n, want := range then {
			got := describe(h.After(n))
			slices.Sort(got)
			if slices.Sort(want); !slices.Equal(got, want) {
				t.Fatalf("seed %d, after %d events:\n%s", seed, n, cmp.Diff(want, got, cmpopts.EquateEmpty()))
			}
		}
	}
	for _, counts := range []map[Kind]int{taken, refused} {
		if len(counts) != 7 || slices.Min(slices.Collect(maps.Values(counts))) < 100 {
			t.Errorf("the sequences do not exercise every kind: %v", counts)
		}
	}
}
