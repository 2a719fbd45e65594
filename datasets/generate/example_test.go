package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/memeval/memeval/datasets/generate"
)

func ExampleUsers() {
	users, err := generate.Users(context.Background(), generate.Options{Users: 2, Checkpoints: []int{10, 50}, Rates: generate.DefaultRates(), Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(users), "users of", len(users[0].Sessions), "sessions")
	// Output: 2 users of 50 sessions
}
