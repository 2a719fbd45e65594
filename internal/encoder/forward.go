package encoder

import (
	"math"

	"github.com/memeval/memeval/internal/encoder/kernel"
)

// queryBlock is how many tokens attend at a time, so that their scores stay in the cache.
const queryBlock = 48

// workspace holds a batch's activations, one row for each token. Its memory is reused.
type workspace struct {
	states, update, attend, context, inner kernel.Matrix
	keys, scores                           kernel.Matrix // of one head
	scratch                                kernel.Scratch
}

// forward leaves the states of the batch's tokens, end to end, in w.states; under
// o.FirstOnly, just those of each input's first token.
func (m *Model) forward(w *workspace, batch []Input, o Options) {
	c, k := m.config, m.kernel
	m.embed(w, batch)
	for depth, l := range m.layers[:o.Layers] {
		firstOnly := o.FirstOnly && depth == o.Layers-1
		w.attend.Resize(w.states.Rows, 3*c.Hidden)
		l.attend().Apply(w.attend, w.states, &w.scratch)

		w.context.Resize(w.states.Rows, c.Hidden)
		from, rows := 0, 0
		for _, in := range batch {
			n := len(in.IDs)
			if firstOnly {
				copy(w.states.Row(rows), w.states.Row(from))
				n = 1
			}
			m.attention(w, w.context.RowRange(rows, n), w.attend.RowRange(from, len(in.IDs)))
			from, rows = from+len(in.IDs), rows+n
		}
		w.states.Rows, w.context.Rows, w.update.Rows = rows, rows, rows

		l.mix().Apply(w.update, w.context, &w.scratch)
		k.AddNorm(w.states, w.update, l.afterMix)

		w.inner.Resize(rows, c.Inner)
		l.expand().Apply(w.inner, w.states, &w.scratch)
		k.GELU(w.inner)
		l.contract().Apply(w.update, w.inner, &w.scratch)
		k.AddNorm(w.states, w.update, l.afterContract)
	}
}

func (m *Model) embed(w *workspace, batch []Input) {
	c, row := m.config, 0
	w.states.Resize(countTokens(batch), c.Hidden)
	w.update.Resize(w.states.Rows, c.Hidden)
	w.context.Resize(1, c.Hidden)
	segment := w.context.Row(0)
	clear(segment)
	for _, in := range batch {
		for position, id := range in.IDs {
			if !c.Distilled && position == 0 {
				m.types.Row(segment, 0)
			} else if !c.Distilled && position == in.Second {
				m.types.Row(segment, min(1, c.Types-1))
			}
			word := w.states.Row(row)
			m.words.Row(word, int(id))
			for j, v := range segment {
				word[j] += v
			}
			m.positions.Row(w.update.Row(row), c.firstPosition+position)
			row++
		}
	}
	m.kernel.AddNorm(w.states, w.update, m.norm)
}

// attention fills dst for the first dst.Rows tokens of one input, whose queries, keys and values
// lie side by side in qkv.
func (m *Model) attention(w *workspace, dst, qkv kernel.Matrix) {
	hidden, k := m.config.Hidden, m.kernel
	size := hidden / m.config.Heads
	scale := float32(1 / math.Sqrt(float64(size)))
	// Heads go from left to right, because a product may spill into the columns after its own.
	for at := 0; at < hidden; at += size {
		queries, values, out := qkv.ColRange(at, size), qkv.ColRange(2*hidden+at, size), dst.ColRange(at, size)
		w.keys.Transpose(qkv.ColRange(hidden+at, size))
		for i := 0; i < dst.Rows; i += queryBlock {
			n := min(queryBlock, dst.Rows-i)
			w.scores.Resize(n, qkv.Rows)
			k.Mul(w.scores, queries.RowRange(i, n), w.keys, &w.scratch)
			k.Softmax(w.scores, scale)
			k.Mul(out.RowRange(i, n), w.scores, values, &w.scratch)
		}
	}
}
