package wordpiece

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Files are the contents of a model's tokenizer files, nil where there is none.
type Files struct {
	Config    []byte // tokenizer_config.json
	Vocab     []byte // vocab.txt
	Tokenizer []byte // tokenizer.json, which is used in place of vocab.txt
}

// addedToken is written either as a string or as an object.
type addedToken struct {
	ID         int32  `json:"id"`
	Content    string `json:"content"`
	Normalized bool   `json:"normalized"`
	Special    bool   `json:"special"`
}

func (a *addedToken) UnmarshalJSON(b []byte) error {
	if json.Unmarshal(b, &a.Content) == nil {
		return nil
	}
	type plain addedToken
	return json.Unmarshal(b, (*plain)(a))
}

type config struct {
	Class        string                `json:"tokenizer_class"`
	Lower        bool                  `json:"do_lower_case"`
	StripAccents *bool                 `json:"strip_accents"`
	SplitHan     bool                  `json:"tokenize_chinese_chars"`
	Unknown      addedToken            `json:"unk_token"`
	First        addedToken            `json:"cls_token"`
	Separator    addedToken            `json:"sep_token"`
	Pad          addedToken            `json:"pad_token"`
	Mask         addedToken            `json:"mask_token"`
	Added        map[string]addedToken `json:"added_tokens_decoder"`
}

// Load builds the tokenizer that a model's files describe, and refuses any kind but WordPiece.
func Load(f Files) (*Tokenizer, error) {
	c := config{Lower: true, SplitHan: true}
	c.Unknown.Content, c.First.Content, c.Separator.Content = "[UNK]", "[CLS]", "[SEP]"
	c.Pad.Content, c.Mask.Content = "[PAD]", "[MASK]"

	var vocab map[string]int32
	var added []addedToken
	var err error
	switch {
	case f.Tokenizer != nil:
		if vocab, added, err = readTokenizer(f.Tokenizer, &c); err != nil {
			return nil, fmt.Errorf("tokenizer.json: %w", err)
		}
	case f.Vocab != nil:
		vocab = readVocab(string(f.Vocab))
	default:
		return nil, fmt.Errorf("there is no vocab.txt or tokenizer.json")
	}
	if f.Config != nil {
		if err := json.Unmarshal(f.Config, &c); err != nil {
			return nil, fmt.Errorf("tokenizer_config.json: %w", err)
		}
	}
	// These come with a vocab.txt too, but find words by a dictionary or by merges.
	for _, class := range []string{"Japanese", "Bertweet", "Phobert"} {
		if strings.Contains(c.Class, class) {
			return nil, fmt.Errorf("its tokenizer is %s, and only WordPiece is supported", c.Class)
		}
	}
	for id, a := range c.Added {
		n, err := strconv.ParseInt(id, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("tokenizer_config.json: added_tokens_decoder: %w", err)
		}
		a.ID = int32(n)
		added = append(added, a)
	}
	o := Options{
		Lower: c.Lower, StripAccents: c.Lower, SplitHan: c.SplitHan,
		Unknown: c.Unknown.Content, First: c.First.Content, Separator: c.Separator.Content,
		Literals: []string{c.Pad.Content, c.Mask.Content},
	}
	if c.StripAccents != nil {
		o.StripAccents = *c.StripAccents
	}
	for _, a := range added {
		if a.Normalized && !a.Special && (o.Lower || o.StripAccents) {
			return nil, fmt.Errorf("its tokenizer adds %q to be matched after normalisation, which is not supported", a.Content)
		}
		vocab[a.Content] = a.ID
		o.Literals = append(o.Literals, a.Content)
	}
	return New(vocab, o)
}

func readVocab(text string) map[string]int32 {
	vocab := make(map[string]int32, strings.Count(text, "\n")+1)
	var id int32
	for line := range strings.Lines(text) {
		vocab[strings.TrimRight(line, "\r\n")] = id
		id++
	}
	return vocab
}

// readTokenizer also copies the normaliser's settings to c.
func readTokenizer(b []byte, c *config) (map[string]int32, []addedToken, error) {
	var file struct {
		Added      []addedToken `json:"added_tokens"`
		Normalizer struct {
			Type         string `json:"type"`
			Lower        bool   `json:"lowercase"`
			StripAccents *bool  `json:"strip_accents"`
			SplitHan     bool   `json:"handle_chinese_chars"`
		} `json:"normalizer"`
		Model struct {
			Prefix string          `json:"continuing_subword_prefix"`
			Vocab  json.RawMessage `json:"vocab"`
		} `json:"model"`
	}
	if err := json.Unmarshal(b, &file); err != nil {
		return nil, nil, err
	}
	var vocab map[string]int32
	n := file.Normalizer
	if n.Type != "BertNormalizer" || file.Model.Prefix != "##" || json.Unmarshal(file.Model.Vocab, &vocab) != nil || vocab == nil {
		return nil, nil, fmt.Errorf("only BERT's WordPiece tokenizer is supported, and this is another kind")
	}
	c.Lower, c.StripAccents, c.SplitHan = n.Lower, n.StripAccents, n.SplitHan
	return vocab, file.Added, nil
}
