package judge

import (
	"fmt"
	"strings"

	"github.com/memeval/memeval/datasets"
)

// Protocol is a way of scoring. The zero value is memeval's own; the others follow a dataset's
// authors, quirks included.
type Protocol string

// The official protocols.
const (
	LoCoMo           Protocol = "locomo"
	LongMemEval      Protocol = "longmemeval"
	ESMemEval        Protocol = "es-memeval"
	BEAM             Protocol = "beam"
	PersonaMem       Protocol = "personamem"
	HaluMem          Protocol = "halumem"
	MemoryAgentBench Protocol = "memoryagentbench"
	LoCoMoPlus       Protocol = "locomo-plus"
	PrefEval         Protocol = "prefeval"
	MemDaily         Protocol = "memdaily"
)

const protocolList = "locomo, longmemeval, es-memeval, beam, personamem, halumem, memoryagentbench, locomo-plus, prefeval or memdaily"

// ParseProtocol reads the value of --protocol. "official" is the protocol of the dataset's authors.
func ParseProtocol(name string, format datasets.Format) (Protocol, error) {
	switch p := Protocol(strings.ToLower(strings.TrimSpace(name))); p {
	case "", LoCoMo, LongMemEval, ESMemEval, BEAM, PersonaMem, HaluMem, MemoryAgentBench, LoCoMoPlus, PrefEval, MemDaily:
		return p, nil
	case "official":
		if official := format.Protocol(); official != "" {
			return Protocol(official), nil
		}
		return "", fmt.Errorf("a dataset in the %s format has no official protocol: name one of %s, or leave out --protocol", format, protocolList)
	}
	return "", fmt.Errorf("unknown protocol %q: use official, %s", name, protocolList)
}

// refusal is the phrase with which the protocol's own prompt tells a model to decline.
func (p Protocol) refusal() string {
	switch p {
	case LoCoMo:
		return "No information available"
	case LongMemEval:
		return "The information provided is not enough."
	}
	return "Unknown"
}

// text is what the protocol scores. A system that declines by flag is not held to the wording.
func (p Protocol) text(a Answer) string {
	if a.Declined {
		return p.refusal()
	}
	return a.final().Text
}

// gold is what the protocol scores against. ES-MemEval has one gold for all that has no answer.
func (p Protocol) gold(q datasets.Question) string {
	if q.Unanswerable && (p != LongMemEval || q.Gold == "") {
		return p.refusal()
	}
	return q.Gold
}
