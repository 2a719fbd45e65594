package model

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/encoder"
	"github.com/memeval/memeval/internal/encoder/kernel"
)

// DefaultEmbedder is a small English sentence encoder.
const DefaultEmbedder = "sentence-transformers/all-MiniLM-L6-v2"

// MultilingualEmbedder is a sentence encoder for some fifty languages.
const MultilingualEmbedder = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

// OpenEmbedder returns an embedder that runs in this process. name is a folder, or a Hugging Face
// name that is downloaded once. Pooling, length and prompts follow the model's
// sentence-transformers settings, and text beyond that length is not read.
func OpenEmbedder(ctx context.Context, name string, o LocalOptions) (Embedder, error) {
	e := &localEmbedder{pooling: "mean"}
	var err error
	if e.local, err = openLocal(ctx, name, o, e.configure); err != nil {
		return nil, err
	}
	return e, nil
}

// ForQueries returns the form of e that embeds questions. It is e itself, unless the model is
// one of those that expect a different prompt before questions and before passages. An Embedder
// that wraps another passes this on by having a method ForQueries() Embedder.
func ForQueries(e Embedder) Embedder {
	if q, ok := e.(interface{ ForQueries() Embedder }); ok {
		return q.ForQueries()
	}
	return e
}

type localEmbedder struct {
	*local
	pooling             string
	lower               bool
	prompt, queryPrompt string
}

func (e *localEmbedder) Identity() string { return e.identity + " " + e.prompt }

func (e *localEmbedder) ForQueries() Embedder {
	if e.prompt == e.queryPrompt {
		return e
	}
	q := *e
	q.prompt = e.queryPrompt
	return &q
}

func (e *localEmbedder) configure(l *local, files *modelFiles) error {
	var modules []struct{ Path, Type string }
	if _, err := files.decode("modules.json", &modules); err != nil || modules == nil {
		return err
	}
	var text struct {
		Max   int  `json:"max_seq_length"`
		Lower bool `json:"do_lower_case"`
	}
	if _, err := files.decode("sentence_bert_config.json", &text); err != nil {
		return err
	}
	l.limitTokens(text.Max)
	e.lower = text.Lower

	var general struct {
		Prompts map[string]string `json:"prompts"`
		Default string            `json:"default_prompt_name"`
	}
	if _, err := files.decode("config_sentence_transformers.json", &general); err != nil {
		return err
	}
	p := general.Prompts
	e.prompt = cmp.Or(p["document"], p["passage"], p["corpus"], p[general.Default])
	e.queryPrompt = cmp.Or(p["query"], p[general.Default])

	for _, m := range modules {
		switch kind := strings.TrimPrefix(path.Ext(m.Type), "."); kind {
		case "Transformer", "Normalize":
		case "Pooling":
			if err := e.readPooling(files, path.Join(m.Path, "config.json")); err != nil {
				return err
			}
		default:
			return fmt.Errorf("modules.json: %s is not supported, only Transformer, Pooling and Normalize", m.Type)
		}
	}
	return nil
}

// poolings maps the names that sentence-transformers has used to ours. Dividing a sum by the
// root of its length gives the same direction as the mean.
var poolings = map[string]string{
	"mean": "mean", "mean_tokens": "mean", "mean_sqrt_len_tokens": "mean",
	"cls": "cls", "cls_token": "cls", "max": "max", "max_tokens": "max",
}

func (e *localEmbedder) readPooling(files *modelFiles, name string) error {
	b, err := files.read(name)
	if err != nil {
		return err
	}
	var settings map[string]any
	if err := json.Unmarshal(b, &settings); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	var modes []string
	for key, value := range settings {
		if mode, ok := strings.CutPrefix(key, "pooling_mode_"); ok && value == true {
			modes = append(modes, mode)
		} else if key == "pooling_mode" && value != nil {
			modes = append(modes, strings.Trim(fmt.Sprint(value), "[]"))
		}
	}
	slices.Sort(modes)
	if e.pooling = poolings[strings.Join(modes, "+")]; e.pooling == "" {
		return fmt.Errorf("%s: pooling by %q is not supported, only one of mean, cls and max", name, modes)
	}
	if settings["include_prompt"] == false && e.prompt+e.queryPrompt != "" {
		return fmt.Errorf("%s: pooling that leaves out the prompt is not supported", name)
	}
	return nil
}

func (e *localEmbedder) prepare(text string) string {
	if e.lower {
		return strings.ToLower(e.prompt + text)
	}
	return e.prompt + text
}

func (e *localEmbedder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	vectors := make([][]float32, len(texts))
	err := e.run(ctx, e.inputs(texts, e.prepare), encoder.Options{FirstOnly: e.pooling == "cls"}, func(i int, states kernel.Matrix) {
		v := slices.Clone(states.Row(0))
		for t := 1; t < states.Rows; t++ {
			for j, x := range states.Row(t) {
				if e.pooling == "max" {
					v[j] = max(v[j], x)
				} else {
					v[j] += x
				}
			}
		}
		vectors[i] = unitVector(v)
	})
	if err != nil {
		return nil, err
	}
	return vectors, nil
}

// unitVector scales v to length 1 in place.
func unitVector(v []float32) []float32 {
	var sum float64
	for _, x := range v {
		sum += float64(x) * float64(x)
	}
	scale := 1 / max(math.Sqrt(sum), 1e-12)
	for i, x := range v {
		v[i] = float32(float64(x) * scale)
	}
	return v
}
