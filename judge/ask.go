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
	// instructions come before the template, if there is one.
	instructions string
	// data goes to the model as JSON, so that no text under test can end its own quotation.
	data   any
	schema string
}

// ask puts an inquiry to a model and reads its reply, as [model.Ask] does.
func ask[T any](ctx context.Context, m model.Chat, in inquiry, read func(string) (T, error)) (result T, err error) {
	var instructions, data strings.Builder
	quote := json.NewEncoder(&data)
	quote.SetEscapeHTML(false)
	if instructions.WriteString(in.instructions); in.prompt != "" {
		err = prompts.ExecuteTemplate(&instructions, in.prompt, in.with)
	}
	if err := errors.Join(err, quote.Encode(in.data)); err != nil {
		return result, err
	}
	req := model.Instruct(instructions.String(), data.String(), nil)
	if in.schema != "" {
		req.Schema = json.RawMessage(in.schema)
	}
	if result, _, err = model.Ask(ctx, m, req, read); err != nil && !errors.Is(err, ErrUnreadable) {
		err = fmt.Errorf("%s: %w", m.Name(), err)
	}
	return result, err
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
	return ask(ctx, m, inquiry{instructions: instructions, data: data, schema: schema}, model.FromJSON(read))
}
