package model_test

import (
	"context"
	"fmt"
	"log"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// A dry run prices a call without making it. Without DryRun, the same code asks the server.
func ExampleMeter() {
	meter := &model.Meter{DryRun: true, Prices: map[string]model.Price{"small": {Input: 100, Output: 400}}}
	small := meter.Chat("model", model.NewChat(model.ServerFromEnv("model"), "small"))
	_, err := small.Complete(context.Background(), model.Request{
		Messages:  []chat.Message{{Role: chat.User, Content: "Where do I live?"}},
		MaxTokens: 20,
	})
	if err != nil {
		log.Fatal(err)
	}
	spent := meter.Total()[0]
	fmt.Printf("%d in, %d out, %.4f\n", spent.Input, spent.Output, *spent.Cost)
	// Output: 9 in, 20 out, 0.0089
}
