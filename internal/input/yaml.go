package input

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	yamlPlace = regexp.MustCompile(`^line (\d+): `)
	// numberSign is the end of `answer: Order #12`.
	numberSign = regexp.MustCompile(`^#\d`)
)

func (f *File) parseYAML(r io.Reader, split bool, emit sink) error {
	data, err := f.readAll(r, f.limits.document, "a YAML file")
	if err != nil {
		return err
	}
	// The values cannot be counted until all are in memory, but nearly each brings one of these.
	marks := 0
	for _, mark := range []byte("\n,:[") {
		marks += bytes.Count(data, []byte{mark})
	}
	if marks > f.limits.values {
		return f.errorf(0, "the file has more than %d lines, keys and commas, which is the limit for YAML; save it as JSON", f.limits.values)
	}
	dec := yaml.NewDecoder(bytes.NewReader(data))
	c := yamlConverter{file: f}
	for found := false; ; {
		var node yaml.Node
		switch err := dec.Decode(&node); {
		case errors.Is(err, io.EOF) && found:
			return nil
		case errors.Is(err, io.EOF):
			return f.errorf(0, "the file is empty but for comments; check that it was saved")
		case err != nil:
			line, problem := 0, strings.TrimPrefix(err.Error(), "yaml: ")
			if m := yamlPlace.FindStringSubmatch(problem); m != nil {
				line, _ = strconv.Atoi(m[1])
				problem = problem[len(m[0]):]
			}
			if strings.Contains(problem, "exceeded max depth") {
				return f.admit(&Value{Line: line}, f.limits.depth+1, 0)
			}
			return f.errorf(line, `invalid YAML near here: %s; indent evenly with plain spaces (no tabs or no-break spaces), and put text that holds ":", "#" or brackets in quotes`, problem)
		}
		doc := &Value{file: f}
		if err := c.convert(doc, node.Content[0], 0, false); err != nil {
			return err
		}
		if doc.Kind == Null {
			continue
		}
		found = true
		if err := f.emitDocument(doc, split, emit); err != nil {
			return err
		}
	}
}

type yamlConverter struct {
	file            *File
	values, aliased int
	aliasedBytes    int64
}

func (c *yamlConverter) convert(v *Value, node *yaml.Node, depth int, inAlias bool) error {
	v.Line = node.Line
	if node.Kind == yaml.AliasNode {
		node, inAlias = node.Alias, true
	}
	if c.values++; inAlias {
		if c.aliased++; c.aliased > c.file.limits.aliased {
			return c.file.errorf(v.Line, "aliases expand to more than %d values, which is the limit; use fewer aliases within aliases", c.file.limits.aliased)
		}
		if c.aliasedBytes += int64(len(node.Value)); c.aliasedBytes > c.file.limits.document {
			return c.file.errorf(v.Line, "aliases repeat more than %s of text, which is the limit; use fewer", size(c.file.limits.document))
		}
	}
	if node.Kind == yaml.ScalarNode {
		v.Kind, v.Text = String, node.Value
		switch node.ShortTag() {
		case "!!null":
			v.Kind, v.Text = Null, ""
		case "!!bool":
			v.Kind = Bool
		case "!!int", "!!float":
			v.Kind = Number
		}
	}
	if node.Style == 0 && numberSign.MatchString(node.LineComment) {
		c.file.warn(c.file.errorf(v.Line, "YAML takes %s for a comment; if it belongs to the text, put the text in quotes", Quote(node.LineComment)).Error())
	}
	if err := c.file.admit(v, depth, c.values); err != nil {
		return err
	}
	switch node.Kind {
	case yaml.SequenceNode:
		v.Kind = List
		for i, element := range node.Content {
			v.Items = append(v.Items, v.child("", i, 0))
			if err := c.convert(v.Items[i], element, depth+1, inAlias); err != nil {
				return err
			}
		}
	case yaml.MappingNode:
		return c.mapping(v, node, depth, inAlias)
	}
	return nil
}

func (c *yamlConverter) mapping(v *Value, node *yaml.Node, depth int, inAlias bool) error {
	v.Kind = Map
	var merged []*Value
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], pair[1]
		if key.Kind != yaml.ScalarNode {
			return c.file.errorf(key.Line, "a key must be plain text; if this is meant as text, put it in quotes")
		}
		// In {content: Yes, I did} the comma ends the text, and the rest becomes a key.
		alone := value.ShortTag() == "!!null" && value.Value == ""
		if node.Style&yaml.FlowStyle != 0 && alone && len(v.Items) > 0 {
			return c.file.errorf(key.Line, "%s stands alone between { and }; put text that holds a comma in quotes, and give each key a value", Quote(key.Value))
		}
		item := v.child(key.Value, 0, 0)
		if err := c.convert(item, value, depth+1, inAlias); err != nil {
			return err
		}
		switch {
		case key.ShortTag() != "!!merge":
			v.Items = append(v.Items, item)
		case item.Kind == List:
			merged = append(merged, item.Items...)
		default:
			merged = append(merged, item)
		}
	}
	if len(merged) == 0 {
		return nil
	}
	have := map[string]bool{}
	for _, item := range v.Items {
		have[Fold(item.Key)] = true
	}
	for _, source := range merged {
		if source.Kind != Map {
			return source.Errorf("only a mapping can be merged; point the alias at one")
		}
		for _, item := range source.Items {
			if key := Fold(item.Key); !have[key] {
				have[key], item.parent = true, v
				v.Items = append(v.Items, item)
			}
		}
	}
	return nil
}
