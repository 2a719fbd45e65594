package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

// ErrCap marks a call that was not made because it could have passed a spending cap. An error
// that wraps it wraps [ErrFatal] too.
var ErrCap = errors.New("the spending cap is reached")

// Price is what a million tokens cost, in the user's own currency.
type Price struct{ Input, Output float64 }

// Of returns the cost of some tokens.
func (p Price) Of(u Usage) float64 {
	return (p.Input*float64(u.Input) + p.Output*float64(u.Output)) / 1e6
}

// Account is something that is paid for: a model or a system, in a role such as "judge".
type Account struct {
	Role string `json:"role"`
	Name string `json:"name"`
}

// Spend is what was paid for on one account. Replies from a cache are no part of it.
type Spend struct {
	Account
	Calls int `json:"calls"`
	Usage
	// Cost is nil unless every token had a price.
	Cost *float64 `json:"cost"`
}

// SumSpends adds spends up by account, in order of role and name.
func SumSpends(spends ...Spend) []Spend {
	var sums []Spend
	for _, s := range spends {
		at, found := slices.BinarySearchFunc(sums, s, func(a, b Spend) int {
			return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Name, b.Name))
		})
		if !found {
			sums = slices.Insert(sums, at, s)
			continue
		}
		sum := &sums[at]
		sum.Calls, sum.Usage = sum.Calls+s.Calls, sum.Add(s.Usage)
		if sum.Cost != nil && s.Cost != nil {
			sum.Cost = new(*sum.Cost + *s.Cost)
		} else {
			sum.Cost = nil
		}
	}
	return sums
}

// Meter counts paid calls and holds them to a cap. The zero value only counts, and a nil Meter
// does nothing. It is safe for concurrent use; set its fields before the first call.
type Meter struct {
	// MaxTokens and MaxCost are the caps. Zero means none.
	MaxTokens int
	MaxCost   float64
	// Prices are by the name of a model or system. Under MaxCost, whatever uses tokens needs one.
	Prices map[string]Price
	// DryRun makes the models from Chat and Embedder count each call without making it. They
	// give stand-in replies, which must not be stored, and no cap applies.
	DryRun bool

	mu              sync.Mutex
	total, undrawn  []Spend
	spent, reserved amount
	// largest holds the most that one call has used on each account.
	largest  map[Account]Usage
	underWay int
	// settled is closed when a call ends, and then replaced.
	settled chan struct{}
	stopped error
}

type amount struct {
	tokens int
	money  float64
}

func (a amount) plus(b amount, times int) amount {
	return amount{a.tokens + times*b.tokens, a.money + float64(times)*b.money}
}

// Charge makes one paid call, which reports the tokens that it used even when it fails.
//
// The call is expected to use the given tokens; a count of zero stands for the most that an
// earlier call on the account used. A call that could pass a cap waits for those under way, and
// is refused if it still could. So nothing paid for is in flight when the cap stops a run.
func (m *Meter) Charge(ctx context.Context, a Account, expected Usage, call func() (Usage, error)) (err error) {
	if m == nil {
		_, err = call()
		return err
	}
	start := time.Now()
	held, err := m.reserve(ctx, a, expected)
	if err != nil {
		return err
	}
	CorrectLatency(ctx, -time.Since(start))
	var used Usage
	live := ctx.Err() == nil
	// A call that an interruption cut off has most likely reached its server, and is billed.
	defer func() { m.settle(a, held, used, err == nil || live && ctx.Err() != nil) }()
	used, err = call()
	return err
}

func (m *Meter) capped() bool { return !m.DryRun && (m.MaxTokens > 0 || m.MaxCost > 0) }

func (m *Meter) reserve(ctx context.Context, a Account, expected Usage) (amount, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for m.stopped == nil {
		largest, seen := m.largest[a]
		need := m.amount(a, Usage{cmp.Or(expected.Input, largest.Input), cmp.Or(expected.Output, largest.Output)})
		_, priced := m.Prices[a.Name]
		fits := m.within(m.spent.plus(m.reserved, 1).plus(need, 1))
		// Until one call shows what a reply costs, calls go one at a time.
		foreseeable := seen || expected.Output > 0 || m.underWay == 0
		switch {
		case m.capped() && m.MaxCost > 0 && !priced && need.tokens > 0:
			if m.underWay == 0 {
				m.stopped = fmt.Errorf("%w: %s uses tokens and has no price, so --max-cost cannot hold: add --price %s=INPUT/OUTPUT", ErrFatal, a.Name, a.Name)
				continue
			}
		case !m.capped(), fits && foreseeable:
			m.reserved = m.reserved.plus(need, 1)
			m.underWay++
			return need, nil
		case m.underWay == 0:
			m.stopped = fmt.Errorf("%w: %w: %s", ErrFatal, ErrCap, m.standing(need))
			continue
		}
		if err := m.await(ctx); err != nil {
			return amount{}, err
		}
	}
	return amount{}, m.stopped
}

// await gives up the lock until a call ends.
func (m *Meter) await(ctx context.Context) error {
	if m.settled == nil {
		m.settled = make(chan struct{})
	}
	settled := m.settled
	m.mu.Unlock()
	defer m.mu.Lock()
	select {
	case <-settled:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (m *Meter) settle(a Account, held amount, used Usage, billed bool) {
	// A system reports its own usage, and must not be able to earn credit.
	used = Usage{max(used.Input, 0), max(used.Output, 0)}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.underWay--
	m.reserved = m.reserved.plus(held, -1)
	if m.settled != nil {
		close(m.settled)
		m.settled = nil
	}
	if !billed && used.Total() == 0 {
		return
	}
	m.spent = m.spent.plus(m.amount(a, used), 1)
	if m.largest == nil {
		m.largest = map[Account]Usage{}
	}
	m.largest[a] = Usage{max(m.largest[a].Input, used.Input), max(m.largest[a].Output, used.Output)}
	s := Spend{Account: a, Calls: 1, Usage: used}
	if price, ok := m.Prices[a.Name]; ok {
		s.Cost = new(price.Of(used))
	}
	m.total, m.undrawn = SumSpends(append(m.total, s)...), SumSpends(append(m.undrawn, s)...)
}

func (m *Meter) amount(a Account, u Usage) amount { return amount{u.Total(), m.Prices[a.Name].Of(u)} }

func (m *Meter) within(a amount) bool {
	return (m.MaxTokens == 0 || a.tokens <= m.MaxTokens) && (m.MaxCost == 0 || a.money <= m.MaxCost)
}

func (m *Meter) standing(need amount) string {
	if m.MaxTokens > 0 && m.spent.tokens+need.tokens > m.MaxTokens {
		return fmt.Sprintf("%d of %d tokens are spent, and the next call needs about %d", m.spent.tokens, m.MaxTokens, need.tokens)
	}
	return fmt.Sprintf("%.4g of %g is spent, and the next call needs about %.2g", m.spent.money, m.MaxCost, need.money)
}

// Total returns everything that was spent through the meter.
func (m *Meter) Total() []Spend {
	if m == nil {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.total)
}

// Draw returns what was spent since the last Draw, for a record that must count each call once.
func (m *Meter) Draw() []Spend {
	if m == nil {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	spends := m.undrawn
	m.undrawn = nil
	return spends
}
