package chatlog

import (
	"cmp"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// fromLangChain reads the three ways in which LangChain saves a message: as it is, with the role
// under "type"; with its fields under "data"; and as a constructor, whose id ends with its class.
func fromLangChain(m *input.Value) *input.Value {
	kind := m.Get("type")
	if kind == nil {
		return m
	}
	if class := m.Get("id").List(); m.Get("lc") != nil && len(class) > 0 {
		kind, m = class[len(class)-1], lifted(without(m, "id", "lc"), "kwargs", cmp.Or(m.Get("kwargs"), &input.Value{}))
	} else if data := m.Get("data"); data.Get("content") != nil {
		m = lifted(m, "data", data)
	}
	side := sideOf(strings.TrimSuffix(strings.TrimSuffix(input.Fold(kind.String()), "chunk"), "message"))
	if side == "" || m.Get(roleKeys...) != nil {
		return m
	}
	return withText(without(m, "type"), "role", string(side))
}
