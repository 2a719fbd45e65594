package model

import (
	"errors"
	"fmt"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// cutOff is a reply that broke off, and is worth one more try.
type cutOff struct {
	error
	// room is how many more tokens the next try should have.
	room int
}

func (c cutOff) Unwrap() error { return unusable{c.error} }

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// broken keeps a reply that the model did not finish, or the server withheld, from passing for an answer.
func broken(got openai.ChatCompletionResponse, resp Response) error {
	// A model that chooses to say nothing writes an end mark and some white space at most.
	const silence = 4
	m, reason, text := got.Choices[0].Message, got.Choices[0].FinishReason, resp.Text
	switch {
	case reason == "error", reason == "insufficient_system_resource":
		return fmt.Errorf("the model failed while writing it: %s", reason)
	case reason == openai.FinishReasonLength:
		return cutOff{errors.New("the model reached its token limit before it finished: raise the server's limit or context, or turn reasoning off"), roomAfter(resp)}
	case reason == openai.FinishReasonContentFilter && blank(text):
		return unusable{errors.New("the server's content filter withheld the reply")}
	case reason == openai.FinishReasonContentFilter:
		return cutOff{error: errors.New("the server's content filter cut the reply off")}
	case !blank(text):
		return nil
	case len(m.ToolCalls) > 0, m.FunctionCall != nil, reason == openai.FinishReasonToolCalls:
		return unusable{errors.New("the model called a tool and wrote no answer: serve it without tools, or behind an adapter that runs them")}
	case !blank(m.Content + m.ReasoningContent), got.Usage.CompletionTokens > silence:
		return unusable{errors.New("the model wrote reasoning and no answer: turn its reasoning off, or choose another")}
	}
	return nil
}

// lostPrompt stops a run whose server has dropped part of the prompt without saying so, as Ollama
// does with what exceeds its context. The only sign is its count of the tokens that it read.
func lostPrompt(req Request, got openai.ChatCompletionResponse) error {
	// A smaller count is a placeholder, and a smaller loss may come of another way of counting.
	const leastContext, leastLoss = 128, 256
	read, words, size := got.Usage.PromptTokens, 0, 0
	for _, m := range req.Messages {
		words, size = words+len(strings.Fields(m.Content)), size+len(m.Content)
	}
	// No tokenizer makes fewer tokens than there are words. A server that keeps a memory for each
	// user may shorten a prompt on purpose.
	lost := read >= leastContext && words-read >= leastLoss && req.User == ""
	if got.SystemFingerprint == "fp_ollama" && read > 0 && read < size {
		// Ollama counts every token, and open models seldom need fewer than o200k_base does.
		lost = lost || float64(read) < 0.85*float64(Request{Messages: req.Messages}.InputTokens())
	}
	if !lost {
		return nil
	}
	return unusable{fmt.Errorf("%w: the server read %d tokens of a prompt of about %d and dropped the rest: "+
		"give it a larger context (for Ollama, set OLLAMA_CONTEXT_LENGTH and restart it), or send less with --budget", ErrFatal, read, req.InputTokens())}
}
