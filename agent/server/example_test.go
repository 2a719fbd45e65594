package server_test

import (
	"context"
	"fmt"
	"log"
	"net/http/httptest"

	"github.com/memeval/memeval/agent/adapter"
	"github.com/memeval/memeval/agent/check"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/agent/server"
	"github.com/memeval/memeval/memstore"
)

// This serves a built-in system, reaches it as any adapter is reached, and checks it.
func Example() {
	ctx := context.Background()
	rag, err := memstore.New("rag", memstore.Config{})
	if err != nil {
		log.Fatal(err)
	}
	handler, err := server.New(ctx, server.Options{System: rag})
	if err != nil {
		log.Fatal(err)
	}
	web := httptest.NewServer(handler)
	system, err := adapter.Open(ctx, web.URL, protocol.Options{})
	if err != nil {
		log.Fatal(err)
	}
	report, err := check.Run(ctx, system, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range report.Findings {
		fmt.Println(f.Status, f.Probe)
	}
	web.Close()
	fmt.Println(system.Close(), handler.Close())
	// Output:
	// pass write-then-read
	// pass across-conversations
	// pass isolation
	// pass timestamps
	// pass k
	// pass source-ids
	// pass asking-does-not-teach
	// pass clean-up
	// <nil> <nil>
}
