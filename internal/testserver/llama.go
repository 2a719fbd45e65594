package testserver

import (
	"os"
	"testing"
)

// LlamaModel is the name under which the real server offers its model, for chat and embeddings.
const LlamaModel = "SmolLM2-135M-Instruct"

// Llama returns the base URL of the real llama.cpp server that scripts/with-llama starts, and
// fails the test when there is none.
func Llama(t testing.TB) string {
	t.Helper()
	url := os.Getenv("MEMEVAL_TEST_LLAMA_URL")
	if url == "" {
		t.Fatal("MEMEVAL_TEST_LLAMA_URL is not set: run the tests under scripts/with-llama")
	}
	return url
}
