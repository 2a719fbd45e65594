package contract_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline/contract"
)

func TestASpecificationHoldsWhatIsInForceAndNothingElse(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		var ledger contract.Ledger
		inForce, last, stated := map[string]string{}, map[string]string{}, map[string]bool{}
		for step := range 40 {
			id, other := fmt.Sprint("r", random.IntN(5)), fmt.Sprint("r", random.IntN(5))
			r := contract.Requirement{ID: other, Text: fmt.Sprintf("<rule %d>", step)}
			var err error
			var legal bool
			switch random.IntN(4) {
			case 0:
				if err, legal = ledger.Add(r, chat.Span{}), inForce[other] == ""; legal {
					inForce[other], last[other], stated[r.Text] = r.Text, r.Text, true
				}
			case 1:
				if err, legal = ledger.Replace(id, r, chat.Span{}), inForce[id] != "" && (id == other || inForce[other] == ""); legal {
					delete(inForce, id)
					inForce[other], last[other], stated[r.Text] = r.Text, r.Text, true
				}
			case 2:
				err, legal = ledger.Revoke(id, chat.Span{}), inForce[id] != ""
				delete(inForce, id)
			case 3:
				if err, legal = ledger.Reinstate(id, chat.Span{}), inForce[id] == "" && last[id] != ""; legal {
					inForce[id] = last[id]
				}
			}
			if (err == nil) != legal {
				t.Fatalf("seed %d, step %d: legal is %v, and the error %v", seed, step, legal, err)
			}
			specification, tombstones := ledger.Compile(), fmt.Sprint(ledger.Tombstones())
			for text := range stated {
				want := strings.Count(fmt.Sprint(inForce), text)
				if strings.Count(specification, text) != want || strings.Count(tombstones, text) != 1-want {
					t.Fatalf("seed %d, step %d: %s, with %v in force:\n%s\n%s", seed, step, text, inForce, specification, tombstones)
				}
			}
		}
	}
}

// echo is a chat model that repeats the last message.
type echo struct{}

func (echo) Name() string { return "echo" }

func (echo) Complete(_ context.Context, req model.Request) (model.Response, error) {
	return model.Response{Text: req.Messages[len(req.Messages)-1].Content}, nil
}

func ExampleWrap() {
	var ledger contract.Ledger
	client := contract.Wrap(echo{}, &ledger)
	for _, err := range []error{
		ledger.Add(contract.Requirement{ID: "list", Text: "Use bullet points.", Check: contract.Check{Kind: "bullets"}}, chat.Span{}),
		ledger.Add(contract.Requirement{ID: "short", Text: "Stay under 50 words.", Check: contract.Check{Kind: "max_words", N: 49}}, chat.Span{}),
		ledger.Revoke("list", chat.Span{}),
	} {
		if err != nil {
			log.Fatal(err)
		}
	}
	messages := []chat.Message{{Role: chat.User, Content: "Describe a kettle."}}
	reply, err := client.Complete(context.Background(), model.Request{Messages: messages})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reply.Text)
	fmt.Println("stored:", messages[0].Content)
	fmt.Println("withdrawn:", ledger.Tombstones()[0].Text)
	// Output:
	// Describe a kettle.
	//
	// This is the complete list of requirements in force. It replaces every earlier one; follow these and no others:
	// - Stay under 50 words.
	// stored: Describe a kettle.
	// withdrawn: Use bullet points.
}
