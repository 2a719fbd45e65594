package agent_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// notebooks is the system: it gives each user a notebook.
type notebooks struct{}

func (notebooks) Info() agent.Info {
	return agent.Info{Name: "notebook", Version: "1", Retrieves: true}
}

func (notebooks) Open(context.Context, string, agent.Params) (agent.Namespace, error) {
	return &notebook{}, nil
}

// notebook is one user's memory. It finds the turns that share the most words with a question.
type notebook struct{ notes []agent.Passage }

func (n *notebook) Ingest(_ context.Context, s chat.Session) (model.Usage, error) {
	for _, t := range s.Turns {
		n.notes = append(n.notes, agent.Passage{Text: t.Text, Sources: []string{t.ID}, Time: s.Time})
	}
	return model.Usage{}, nil
}

func (n *notebook) Retrieve(_ context.Context, q agent.Query) (agent.Reply, error) {
	shared := func(p agent.Passage) (count int) {
		for word := range strings.FieldsSeq(strings.TrimSuffix(q.Text, "?")) {
			count += strings.Count(p.Text, word)
		}
		return count
	}
	ranked := slices.Clone(n.notes)
	slices.SortStableFunc(ranked, func(a, b agent.Passage) int { return shared(b) - shared(a) })
	k, err := q.Params.Int(agent.ParamK, 4)
	reply := agent.Reply{Passages: ranked[:min(k, len(ranked))]}
	for _, p := range reply.Passages {
		reply.Sources = append(reply.Sources, p.Sources...)
	}
	return reply, err
}

func (*notebook) Close(context.Context) error { return nil }

// Any module can benchmark a system of its own. datasets.Open reads a dataset from a file, and
// package reports prints the results as the command does.
func Example() {
	dataset, err := datasets.New(datasets.Info{Name: "tiny"}, []*datasets.User{{
		ID: "ada",
		Sessions: []chat.Session{{ID: "monday", Turns: []chat.Turn{
			{Role: chat.User, Text: "My parrot is called Basil."},
			{Role: chat.User, Text: "I took up the cello."},
		}}},
		Questions: []datasets.Question{
			{ID: "bird", Capability: datasets.InformationExtraction, Query: "What is my parrot called?", Gold: "Basil", Evidence: []datasets.Ref{{Turn: 0}}},
			{ID: "music", Capability: datasets.InformationExtraction, Query: "Which instrument is mine?", Gold: "cello", Evidence: []datasets.Ref{{Turn: 1}}},
		},
	}})
	if err != nil {
		log.Fatal(err)
	}
	results, err := bench.Run(context.Background(), bench.Options{
		Dataset: dataset, Systems: []agent.System{notebooks{}},
		Cells: []agent.Params{{agent.ParamK: "1"}}, RetrievalOnly: true,
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range results.Scores {
		fmt.Println(s.System, s.Item, "recall", s.Metrics["recall"])
	}
	// Output:
	// notebook bird recall 1
	// notebook music recall 0
}
