package judge

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/template"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

//go:embed prompts/*.txt
var promptFiles embed.FS

var prompts = template.Must(template.ParseFS(promptFiles, "prompts/*.txt"))

// inquiry is one thing to ask a model judge.
type inquiry struct {
	// prompt names the template of the instructions, and with is what fills it.
	prompt string
	with   any
	// instructions stand in place of a template when prompt is empty.
	instructions string
	// data goes to the model as JSON, so that no text under test can end its own quotation.
	data   any
	schema string
}

// ask puts an inquiry to a model and reads its reply. It asks once more if read fails, and then
// returns ErrUnreadable.
func ask[T any](ctx context.Context, m model.Chat, in inquiry, read func(string) (T, error)) (result T, err error) {
	var instructions, data, again strings.Builder
	quote := json.NewEncoder(&data)
	quote.SetEscapeHTML(false)
	if instructions.WriteString(in.instructions); in.prompt != "" {
		err = prompts.ExecuteTemplate(&instructions, in.prompt, in.with)
	}
	if err := errors.Join(err, quote.Encode(in.data)); err != nil {
		return result, err
	}
	req := model.Request{Messages: []chat.Message{{Role: chat.System, Content: instructions.String()}, {Role: chat.User, Content: data.String()}}}
	if in.schema != "" {
		req.Schema = json.RawMessage(in.schema)
	}
	for attempt := 1; ; attempt++ {
		resp, err := m.Complete(ctx, req)
		if err != nil {
			return result, fmt.Errorf("%s: %w", m.Name(), err)
		}
		text := withoutThoughts(resp.Text)
		found, problem := read(text)
		switch {
		case problem == nil:
			return found, nil
		case attempt == 1:
			if err := prompts.ExecuteTemplate(&again, "again.txt", problem.Error()); err != nil {
				return result, err
			}
			ctx = model.AskingAgain(ctx)
			req.Messages = append(req.Messages, chat.Message{Role: chat.Assistant, Content: excerpt(text, 500)}, chat.Message{Role: chat.User, Content: again.String()})
		case attempt == 2 && resp.Cached:
			// Scoring again must be able to mend an unscored item.
			ctx = model.WithoutCache(ctx)
		default:
			return result, fmt.Errorf("%w from %s: %w, in %q", ErrUnreadable, m.Name(), problem, excerpt(text, 120))
		}
	}
}

// gaps is the first unreadable verdict among calls that belong together. The rest are still made,
// so that a dry run counts them all and scoring again has only the gaps to fill.
type gaps struct{ first error }

// stops notes the outcome of a call, and reports whether it failed in another way.
func (g *gaps) stops(err error) bool {
	if errors.Is(err, ErrUnreadable) {
		g.first = cmp.Or(g.first, err)
		return false
	}
	return err != nil
}

// AskJSON gives a model instructions and data, decodes its reply as an R that follows the schema,
// and passes that to read. It asks once more if either step fails, and then returns ErrUnreadable.
func AskJSON[R, T any](ctx context.Context, m model.Chat, instructions string, data any, schema string, read func(R) (T, error)) (T, error) {
	return ask(ctx, m, inquiry{instructions: instructions, data: data, schema: schema}, func(text string) (result T, err error) {
		var reply R
		if err := decodeObject(text, &reply); err != nil {
			return result, err
		}
		return read(reply)
	})
}

// withoutThoughts drops a reasoning model's working, in which it tries out every verdict.
func withoutThoughts(text string) string {
	if at := strings.LastIndex(text, "</think>"); at >= 0 {
		return text[at+len("</think>"):]
	}
	before, _, _ := strings.Cut(text, "<think>")
	return before
}

// excerpt returns a text on one line, cut to a number of characters.
func excerpt(text string, length int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) == 0 {
		return "(nothing)"
	}
	if len(runes) > length {
		return string(runes[:length]) + "…"
	}
	return string(runes)
}

// decodeObject reads the JSON object in a reply, which may stand in a code fence or among words.
func decodeObject(text string, into any) error {
	start := strings.IndexByte(text, '{')
	if start < 0 || json.NewDecoder(strings.NewReader(text[start:])).Decode(into) != nil {
		return errors.New("it holds no JSON object of the form that was asked for")
	}
	return nil
}
