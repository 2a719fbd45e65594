// Package encoder runs BERT, DistilBERT and RoBERTa models on the processor, in pure Go and assembly.
package encoder

import (
	"cmp"
	"encoding/json"
	"fmt"
)

// Config is a model's shape, from its config.json.
type Config struct {
	Distilled bool // DistilBERT, which has no token types
	RoBERTa   bool // its tokens are byte pairs, and its head has other names
	Hidden    int
	Inner     int // the width of the feed-forward layer
	Layers    int
	Heads     int
	Positions int // the most tokens in an input
	Vocab     int
	Types     int
	Epsilon   float32
	// Architectures names the class that the model was saved from, such as BertForQuestionAnswering.
	Architectures []string
	// Labels counts a classifier's outputs.
	Labels int
	// LabelNames holds their names, by their numbers in decimal.
	LabelNames map[string]any
	// firstPosition is the row of the first token's position. RoBERTa counts on from the id of its padding.
	firstPosition int
}

// ParseConfig reads a config.json, and refuses any model that this package would get wrong.
func ParseConfig(b []byte) (Config, error) {
	raw := struct {
		Type          string         `json:"model_type"`
		Architectures []string       `json:"architectures"`
		Labels        map[string]any `json:"id2label"`
		Positions     int            `json:"max_position_embeddings"`
		Vocab         int            `json:"vocab_size"`
		Types         int            `json:"type_vocab_size"`
		Epsilon       float32        `json:"layer_norm_eps"`
		Position      string         `json:"position_embedding_type"`
		Decoder       bool           `json:"is_decoder"`
		Padding       int            `json:"pad_token_id"`

		Hidden     int    `json:"hidden_size"`
		Inner      int    `json:"intermediate_size"`
		Layers     int    `json:"num_hidden_layers"`
		Heads      int    `json:"num_attention_heads"`
		Activation string `json:"hidden_act"`

		DistilHidden     int    `json:"dim"`
		DistilInner      int    `json:"hidden_dim"`
		DistilLayers     int    `json:"n_layers"`
		DistilHeads      int    `json:"n_heads"`
		DistilActivation string `json:"activation"`
	}{Type: "bert", Types: 2, Epsilon: 1e-12, Position: "absolute", Padding: 1}
	// Another family's fields may have other types, and its name is the more useful error.
	err := json.Unmarshal(b, &raw)
	activation := cmp.Or(raw.Activation, raw.DistilActivation, "gelu")
	switch {
	case raw.Type != "bert" && raw.Type != "distilbert" && raw.Type != "roberta":
		return Config{}, fmt.Errorf("the architecture is %s, and only bert, distilbert and, for inference, roberta run in process: choose another model, or serve this one over an OpenAI-compatible API", raw.Type)
	case err != nil:
		return Config{}, err
	case activation != "gelu":
		return Config{}, fmt.Errorf("the activation is %s, and only gelu is supported", activation)
	case raw.Position != "absolute":
		return Config{}, fmt.Errorf("position embeddings are %s, and only absolute ones are supported", raw.Position)
	case raw.Decoder:
		return Config{}, fmt.Errorf("the model is a decoder, and only encoders are supported")
	}
	c := Config{
		Distilled: raw.Type == "distilbert", Positions: raw.Positions, Vocab: raw.Vocab, Types: raw.Types,
		Hidden: cmp.Or(raw.Hidden, raw.DistilHidden), Inner: cmp.Or(raw.Inner, raw.DistilInner),
		Layers: cmp.Or(raw.Layers, raw.DistilLayers), Heads: cmp.Or(raw.Heads, raw.DistilHeads),
		Epsilon: raw.Epsilon, Architectures: raw.Architectures, Labels: cmp.Or(len(raw.Labels), 2), LabelNames: raw.Labels,
	}
	if c.RoBERTa = raw.Type == "roberta"; c.RoBERTa {
		c.firstPosition = max(raw.Padding, 0) + 1
		c.Positions -= c.firstPosition
	}
	if min(c.Hidden, c.Inner, c.Layers, c.Heads, c.Vocab, c.Types) <= 0 || c.Hidden%c.Heads != 0 || c.Positions < 8 {
		return Config{}, fmt.Errorf("sizes are missing or impossible: width %d, feed-forward width %d, %d layers, %d heads, %d positions, %d tokens, %d token types",
			c.Hidden, c.Inner, c.Layers, c.Heads, c.Positions, c.Vocab, c.Types)
	}
	return c, nil
}
