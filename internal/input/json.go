package input

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// parseJSONLines parses each line alone, so that a bad one costs only itself.
func (f *File) parseJSONLines(r io.Reader, split bool, emit sink) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, int(f.limits.record))
	n := 1
	// A failure to read cuts a line short, which must not pass for a slip in that line.
	for ; lines.Scan() && lines.Err() == nil; n++ {
		// Joining files leaves their byte-order marks at the starts of lines.
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte(byteOrderMark)))
		if len(line) == 0 {
			continue
		}
		err := f.parseJSON(bytes.NewReader(line), n, split, emit)
		if bad, ok := errors.AsType[*Error](err); ok {
			bad.Skipped = true
			err = emit(nil, bad)
		}
		if err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return f.errorf(n, "the line is longer than the limit of %s; split it into several records", size(f.limits.record))
	} else if lines.Err() != nil {
		return f.readError(lines.Err())
	}
	return nil
}

type jsonParser struct {
	file   *File
	dec    *jsontext.Decoder
	lines  *lineCounter
	budget *capped
	values int
}

// parseJSON parses a run of JSON values whose first byte stands on the given line.
func (f *File) parseJSON(r io.Reader, line int, split bool, emit sink) error {
	p := &jsonParser{file: f, budget: &capped{r: r, left: f.limits.record, over: bufio.ErrTooLong}}
	// An escape spells a byte in up to six.
	p.lines = &lineCounter{r: p.budget, line: line, longest: 6*f.limits.text + bufferSize}
	p.dec = jsontext.NewDecoder(p.lines, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for {
		doc := &Value{file: f}
		var err error
		switch next := p.dec.PeekKind(); {
		case next == 0:
			if _, err = p.dec.ReadToken(); errors.Is(err, io.EOF) {
				return nil
			}
			return p.explain(err)
		case split && next == '[':
			err = p.elements(doc, emit)
		case split && next == '{' && f.opts.Under != "":
			err = p.wrapper(doc, emit)
		default:
			err = p.record(doc, emit)
		}
		if err != nil {
			return err
		}
	}
}

func (p *jsonParser) record(v *Value, emit sink) error {
	p.values, p.budget.left = 0, p.file.limits.record
	if err := p.value(v, 0); err != nil {
		return err
	}
	if v.Kind == Null {
		return nil
	}
	return emit(v, nil)
}

// elements emits a list's elements without keeping them.
func (p *jsonParser) elements(list *Value, emit sink) error {
	if err := p.start(list); err != nil {
		return err
	}
	for i := 0; p.dec.PeekKind() != ']'; i++ {
		if err := p.record(list.child("", i, 0), emit); err != nil {
			return err
		}
	}
	return p.end()
}

// wrapper emits the elements under the wrapping key, or the object itself if it has no such key.
func (p *jsonParser) wrapper(doc *Value, emit sink) error {
	p.values, p.budget.left = 0, p.file.limits.record
	if err := p.start(doc); err != nil {
		return err
	}
	for p.dec.PeekKind() != '}' {
		item, err := p.member(doc)
		if err != nil {
			return err
		}
		if Fold(item.Key) == Fold(p.file.opts.Under) && p.dec.PeekKind() == '[' {
			p.file.Wrapper = doc
			err = p.elements(item, emit)
		} else {
			doc.Items = append(doc.Items, item)
			err = p.value(item, 1)
		}
		if err != nil {
			return err
		}
	}
	if err := p.end(); err != nil || p.file.Wrapper == doc {
		return err
	}
	return emit(doc, nil)
}

func (p *jsonParser) value(v *Value, depth int) error {
	if err := p.start(v); err != nil {
		return err
	}
	p.values++
	if err := p.file.admit(v, depth, p.values); err != nil || v.Kind != List && v.Kind != Map {
		return err
	}
	for next := p.dec.PeekKind(); next != ']' && next != '}'; next = p.dec.PeekKind() {
		item, err := p.member(v)
		if err != nil {
			return err
		}
		v.Items = append(v.Items, item)
		if err := p.value(item, depth+1); err != nil {
			return err
		}
	}
	return p.end()
}

// member prepares the next item of v, reading its key if v is a mapping.
func (p *jsonParser) member(v *Value) (*Value, error) {
	item := v.child("", len(v.Items), 0)
	if v.Kind == Map {
		key, err := p.dec.ReadToken()
		if err != nil {
			return nil, p.explain(err)
		}
		item.Key = key.String()
	}
	return item, nil
}

// start reads a scalar, or the opening of a list or mapping, into v.
func (p *jsonParser) start(v *Value) error {
	token, err := p.dec.ReadToken()
	if err != nil {
		return p.explain(err)
	}
	v.Line = p.lines.at(p.dec.InputOffset())
	switch token.Kind() {
	case '[':
		v.Kind = List
	case '{':
		v.Kind = Map
	case '"':
		v.Kind, v.Text = String, token.String()
	case '0':
		v.Kind, v.Text = Number, token.String()
	case 't', 'f':
		v.Kind, v.Text = Bool, token.String()
	}
	return nil
}

func (p *jsonParser) end() error {
	if _, err := p.dec.ReadToken(); err != nil {
		return p.explain(err)
	}
	return nil
}

func (p *jsonParser) explain(err error) error {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(p.budget.err, bufio.ErrTooLong):
		return p.file.errorf(p.lines.line, "one record is larger than the limit of %s; split it into several", size(p.file.limits.record))
	case errors.Is(err, errLongToken):
		return p.file.errorf(p.lines.line, "a text is longer than the limit of %s; close its double quotes, or shorten it", size(int64(p.file.limits.text)))
	case p.budget.err != nil && !errors.Is(p.budget.err, io.EOF), !isSyntax:
		return p.file.readError(err)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return p.file.errorf(p.lines.at(syntax.ByteOffset), "the JSON ends too soon; close its quotes and brackets, or copy it again if it was cut short")
	}
	return p.file.errorf(p.lines.at(syntax.ByteOffset), "invalid JSON: %v; check the commas, double quotes and brackets here, and remove any comment or NaN", syntax.Err)
}

// lineCounter turns rising offsets into line numbers, keeping only the bytes not yet passed.
type lineCounter struct {
	r      io.Reader
	ahead  bytes.Buffer
	offset int64
	line   int
	// longest bounds those bytes, and so the one token that the decoder is reading.
	longest int
}

var errLongToken = errors.New("long token")

func (c *lineCounter) Read(p []byte) (int, error) {
	if c.ahead.Len() > c.longest {
		return 0, errLongToken
	}
	n, err := c.r.Read(p)
	c.ahead.Write(p[:n])
	return n, err
}

func (c *lineCounter) at(offset int64) int {
	if offset > c.offset {
		c.line += bytes.Count(c.ahead.Next(int(offset-c.offset)), []byte("\n"))
		c.offset = offset
	}
	return c.line
}
