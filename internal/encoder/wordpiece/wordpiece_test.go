package wordpiece

import (
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/fuzztest"
)

var pieces = strings.Fields("[PAD] [UNK] [CLS] [SEP] [MASK] cafe Café un ##do ##d ##ing a ##a , ! [ ] 雨 ᄒ ##ᅡ")

func open(t testing.TB, config string) *Tokenizer {
	tk, err := Load(Files{Vocab: []byte(strings.Join(pieces, "\r\n")), Config: []byte(config)})
	if err != nil {
		t.Fatal(err)
	}
	return tk
}

func TestTokensAndOffsets(t *testing.T) {
	for _, c := range []struct{ config, text, want string }{
		{`{}`, " CAFÉ,undoing!", "cafe=CAFÉ ,=, un=un ##do=do ##ing=ing !=!"},
		{`{}`, "cafe\u0301 un\u200bdo\xff", "cafe=cafe un=un ##do=do"},
		{`{}`, "undox 🙂", "[UNK]=undox [UNK]=🙂"},
		{`{}`, "a雨a 하", "a=a 雨=雨 a=a ᄒ=하 ##ᅡ=하"},
		{`{}`, "a[SEP]a [mask]", "a=a [SEP]=[SEP] a=a [=[ [UNK]=mask ]=]"},
		{`{}`, strings.Repeat("a", 101), "[UNK]=" + strings.Repeat("a", 101)},
		{`{}`, " \n", ""},
		{`{"do_lower_case": false}`, "Café CAFE", "Café=Café [UNK]=CAFE"},
		{`{"strip_accents": false}`, "CAFE café", "cafe=CAFE [UNK]=café"},
		{`{"tokenize_chinese_chars": false}`, "a雨", "[UNK]=a雨"},
		{`{"added_tokens_decoder": {"0": {"content": "<q>", "special": true}}}`, "a<q>", "a=a [PAD]=<q>"},
	} {
		var got []string
		for _, token := range open(t, c.config).Append(nil, c.text, -1) {
			got = append(got, pieces[token.ID]+"="+c.text[token.Start:token.End])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s %q: got %q, want %q", c.config, c.text, got, c.want)
		}
	}
}

func TestPair(t *testing.T) {
	tk := open(t, `{}`)
	ids, second := tk.Pair(tk.Append(nil, "undo", -1), tk.Append(nil, "a", -1))
	if !slices.Equal(ids, []int32{2, 7, 8, 3, 11, 3}) || second != 4 {
		t.Errorf("got %v and %d", ids, second)
	}
	for _, c := range [][4]int{{2, 3, 2, 3}, {2, 20, 2, 7}, {20, 2, 7, 2}, {20, 20, 4, 5}, {21, 20, 5, 4}} {
		if a, b := Truncate(make([]Token, c[0]), make([]Token, c[1]), 9); len(a) != c[2] || len(b) != c[3] {
			t.Errorf("%v: got %d and %d", c, len(a), len(b))
		}
	}
}

func TestLoad(t *testing.T) {
	tk, err := Load(Files{Tokenizer: []byte(`{"normalizer": {"type": "BertNormalizer", "lowercase": false},
		"model": {"continuing_subword_prefix": "##", "vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "A": 3, "##b": 4}}}`)})
	if err != nil {
		t.Fatal(err)
	}
	if got := tk.Single(tk.Append(nil, "Ab", -1)); !slices.Equal(got, []int32{1, 3, 4, 2}) {
		t.Errorf("got %v", got)
	}
	for want, files := range map[string]Files{
		"no vocab.txt":          {},
		"another kind":          {Tokenizer: []byte(`{"model": {"type": "Unigram", "vocab": [["a", 0]]}}`)},
		"BertJapaneseTokenizer": {Vocab: []byte("a"), Config: []byte(`{"tokenizer_class": "BertJapaneseTokenizer"}`)},
		`no token "[UNK]"`:      {Vocab: []byte("a")},
	} {
		if _, err := Load(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEnglishAllocatesNothing(t *testing.T) {
	tk, dst := open(t, `{}`), make([]Token, 0, 16)
	if n := testing.AllocsPerRun(3, func() { tk.Append(dst, "A cafe, undoing it!", -1) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// Offsets run forwards within the text, and a limit gives a prefix of the unlimited tokens.
func FuzzAppend(f *testing.F) {
	for i, text := range fuzztest.Mutants(f, 1000, "Café, undoing[SEP]雨 하\xff\u0301İ", strings.Repeat("𝐁", 101)+" "+strings.Repeat("a", 100)) {
		f.Add(text, uint8(i%16))
	}
	tokenizers := []*Tokenizer{open(f, `{}`), open(f, `{"do_lower_case": false}`), open(f, `{"strip_accents": false}`)}
	f.Fuzz(func(t *testing.T, text string, limit uint8) {
		for _, tk := range tokenizers {
			tokens, start := tk.Append(nil, text, -1), 0
			for i, token := range tokens {
				if token.Start < start || token.End <= token.Start || token.End > len(text) || i == 0 && token.Continues {
					t.Fatalf("token %d is %+v", i, token)
				}
				start = token.Start
			}
			if got := tk.Append(nil, text, int(limit)); !slices.Equal(got, tokens[:min(len(tokens), int(limit))]) {
				t.Fatalf("limit %d: got %v of %v", limit, got, tokens)
			}
		}
	})
}
