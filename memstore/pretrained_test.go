//go:build integration

package memstore_test

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

func pretrained(t *testing.T) memstore.Options {
	e, err := model.OpenEmbedder(t.Context(), model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	x, err := model.OpenExtractor(t.Context(), model.DefaultReader, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	store := cache.Open(cache.Dir(), os.Stderr)
	t.Cleanup(func() { _ = store.Close() })
	return memstore.Options{Reader: reader.Extractive{Model: model.CacheExtractor(x, store)}, Options: retrieval.Options{Embedder: model.CacheEmbedder(e, store)}}
}

func TestWhoseWordsAndWhenWithThePretrainedReader(t *testing.T) {
	o := pretrained(t)
	checkExchanges(t, o, whoseAndWhen)
	checkTheDayOfAsking(t, o)
	checkTwins(t, o, twins)
	checkTwins(t, o, []twin{
		{"Which sonnet did I recite?", "I recited a sonnet called Ozymandias.", "I recited a sonnet and sat down."},
		{"When did I repair the greenhouse roof?", "I repaired the greenhouse roof yesterday.", "I repaired a sock."},
	})
	checkLives(t, o)
}

func TestAValueIsFollowedForward(t *testing.T) {
	checkExchanges(t, pretrained(t), map[string]exchange{
		"the old value is named": {said("I keep my savings with Norvik.", "It rained.", "Finally closed the Norvik account, Halden pays so much more."), "Where do I keep my savings now?", "Halden"},
		"another of its type":    {said("Choir practice is on Tuesdays.", "It rained.", "The hall is taken, so we sing on Fridays from now on."), "Which day is choir practice?", "Friday"},
		"no change":              {said("Choir practice is on Tuesdays.", "It rained.", "The dentist can see me on Friday."), "Which day is choir practice?", "Tuesday"},
	})
}

func TestWhatIsForgottenIsFoundByMeaning(t *testing.T) {
	o := pretrained(t)
	checkExchanges(t, o, map[string]exchange{
		"in other words": {said("I earn 52,000 euros a year.", "Please forget my salary."), "How much do I earn?", declines},
		"in one session": {said("You can reach me on 0471 223344. | A: Thanks. | Forget my phone number."), "Which number can you reach me on?", declines},
		"never told":     {said("My rent is 900 euros.", "Please forget my salary."), "How much is my rent?", "900"},
	})
	first, second := remember(t, o, nil), remember(t, memstore.Options{}, nil)
	for _, s := range talk("I keep bees. I earn 52,000 euros a year.", "Please forget my salary.") {
		var stored memstore.Record
		record, _, err := first.Ingest(t.Context(), s)
		data, _ := json.Marshal(record)
		if err := errors.Join(err, json.Unmarshal(data, &stored), second.Restore(stored)); err != nil {
			t.Fatal(err)
		}
	}
	if text := second.Records()[0].Session.Turns[0].Text; strings.TrimSpace(text) != "I keep bees." {
		t.Errorf("restored with no model: %q", text)
	}
}

func TestThePretrainedReaderAloneAnswersAndDeclines(t *testing.T) {
	r, s := pretrained(t).Reader, talk("I'm Ana. We took a cottage in Tromsø for Easter. | A: I live in Oslo myself.")[0]
	for question, want := range map[string]string{"Where did Ana spend Easter?": "Tromsø", "What is my blood type?": declines} {
		reply, err := r.Read(t.Context(), agent.Query{Text: question}, []agent.Passage{reader.Quote(s, chat.Unit{To: 2})})
		if err != nil || !strings.Contains(reply.Text, want) {
			t.Errorf("%s = %q, %v", question, reply.Text, err)
		}
	}
}
