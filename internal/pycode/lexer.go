package pycode

import (
	"slices"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// plainCode matches what is surely neither a comment nor a literal, and leads to no other state of
// the lexer: a mark, spaces that open no docstring, or a word that no quote follows.
const plainCode = `[]{}:(),;[+*/%=<>-]|\.(?=[A-Za-z_])|(?<=\S) +| +(?=[A-Za-z_]{3})|` +
	`(?!(?:def|class|from|import|yield)\b)[A-Za-z_][A-Za-z0-9_]*(?=[] \n(),.:=[])`

// quickLexer is chroma's Python lexer with plainCode first. Chroma would try some forty patterns on
// each such token, to tell kinds that are all the same here.
var quickLexer = sync.OnceValue(func() chroma.Lexer {
	python := lexers.Get("python").(*chroma.RegexLexer)
	rules := python.MustRules().Clone()
	rules["root"] = slices.Insert(rules["root"], 0, chroma.Rule{Pattern: plainCode, Type: chroma.Text})
	return chroma.MustNewLexer(python.Config(), func() chroma.Rules { return rules })
})
