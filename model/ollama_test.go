//go:build integration

package model

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// startOllama serves the file that scripts/with-llama converts, as "tiny", with a context of 256 tokens.
func startOllama(t *testing.T) Server {
	gguf, dir := os.Getenv("MEMEVAL_TEST_GGUF"), t.TempDir()
	if gguf == "" {
		t.Fatal("MEMEVAL_TEST_GGUF is not set: run the tests under scripts/with-llama")
	}
	ollama := func(host string, args ...string) *exec.Cmd {
		cmd := exec.Command("ollama", args...)
		cmd.Dir, cmd.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "OLLAMA_HOST=" + host, "OLLAMA_CONTEXT_LENGTH=256", "OLLAMA_NO_CLOUD=1"}
		return cmd
	}
	log, err := os.Create(filepath.Join(dir, "log"))
	if err != nil {
		t.Fatal(err)
	}
	server := ollama("127.0.0.1:0", "serve")
	server.Stderr = log
	modelfile := "FROM " + gguf + "\nPARAMETER num_thread 1\n"
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "Modelfile"), []byte(modelfile), 0o600), server.Start()); err != nil {
		t.Fatal(err)
	}
	// An interrupt lets it end the process that runs the model.
	t.Cleanup(func() { _, _, _ = server.Process.Signal(os.Interrupt), server.Wait(), log.Close() })
	listening := regexp.MustCompile(`Listening on (127\.0\.0\.1:\d+)`)
	for range 600 {
		text, _ := os.ReadFile(log.Name())
		if found := listening.FindStringSubmatch(string(text)); found != nil {
			if out, err := ollama(found[1], "create", "tiny").CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			return Server{BaseURL: "http://" + found[1] + "/v1"}
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Fatal("ollama did not start")
	return Server{}
}

func TestOllamaWithASmallContextStopsTheRun(t *testing.T) {
	c, req := NewChat(startOllama(t), "tiny"), ask("What is the capital of France?")
	req.MaxTokens = 4
	mustComplete(t, t.Context(), c, req)
	req.Messages[0].Content += strings.Repeat(" I went for a walk by the river.", 50)
	if _, err := c.Complete(t.Context(), req); !errors.Is(err, ErrFatal) || !strings.Contains(err.Error(), "OLLAMA_CONTEXT_LENGTH") {
		t.Errorf("got %v", err)
	}
}
