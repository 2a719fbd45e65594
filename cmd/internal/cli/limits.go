package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/time/rate"

	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/model"
)

// callSettings say how servers and adapters are called.
type callSettings struct {
	Timeout, Backoff time.Duration
	Retries          int
	// PerMinute bounds the calls to each host or adapter. Zero is no bound.
	PerMinute float64
	NoCache   bool
}

// limits holds the flags that bound how much is spent on servers and adapters, and how fast.
type limits struct {
	callSettings
	meter model.Meter
	// pacers holds the limiter of each host or command.
	pacers sync.Map
}

func newLimits(cmd *cobra.Command) *limits {
	l := &limits{meter: model.Meter{Prices: map[string]model.Price{}}, callSettings: callSettings{Retries: retry.DefaultAttempts - 1}}
	f := cmd.Flags()
	f.DurationVar(&l.Timeout, "timeout", retry.DefaultTimeout, "longest wait for one call to a server or an adapter")
	f.Var(amountFlag[int]{&l.Retries, true}, "retries", "further tries of a call that fails for a passing reason")
	f.DurationVar(&l.Backoff, "backoff", retry.DefaultBackoff, "wait before the first retry; it doubles after each")
	f.Var(amountFlag[float64]{to: &l.PerMinute}, "rate", "most calls a minute to each host or adapter")
	f.BoolVar(&l.NoCache, "no-cache", false, "neither use nor store cached replies of chat models")
	f.Var(amountFlag[int]{to: &l.meter.MaxTokens}, "max-tokens", "stop before this command spends more tokens than this")
	f.Var(amountFlag[float64]{to: &l.meter.MaxCost}, "max-cost", "stop before this command spends more money than this, by --price")
	f.Var(pricesFlag(l.meter.Prices), "price", "`NAME=INPUT/OUTPUT`: what a million tokens of a model or system cost (repeatable)")
	return l
}

// policyFor returns how to call an address or a command. Roles that share a host share its rate.
func (l *limits) policyFor(destination string) (retry.Policy, error) {
	p := retry.Policy{Timeout: l.Timeout, Backoff: l.Backoff, Attempts: l.Retries + 1}
	if p.Timeout <= 0 || p.Backoff <= 0 {
		return p, errors.New("--timeout and --backoff must be above zero, such as 30s")
	}
	if l.PerMinute == 0 {
		return p, nil
	}
	if u, err := url.Parse(destination); err == nil && u.Host != "" {
		destination = u.Host
	}
	shared, _ := l.pacers.LoadOrStore(destination, rate.NewLimiter(rate.Limit(l.PerMinute/60), 1))
	p.Pace = func(ctx context.Context) error { return shared.(*rate.Limiter).Wait(ctx) }
	return p, nil
}

// needPrice refuses a model whose tokens a cap in money could not count.
func (l *limits) needPrice(name string) error {
	if _, ok := l.meter.Prices[name]; l.meter.MaxCost > 0 && !ok {
		return fmt.Errorf("--max-cost needs its price: add --price %s=INPUT/OUTPUT, for a million tokens each", name)
	}
	return nil
}

// amountFlag is a number above zero. Zero is refused unless allowed, because a cap of zero that
// meant no cap would be an expensive surprise.
type amountFlag[T int | float64] struct {
	to        *T
	allowZero bool
}

func (f amountFlag[T]) Type() string   { return "number" }
func (f amountFlag[T]) String() string { return fmt.Sprint(*f.to) }

func (f amountFlag[T]) Set(text string) error {
	n, ok := parseAmount(text)
	switch {
	case !ok || n == 0 && !f.allowZero:
		return errors.New("give a number above zero")
	case float64(T(n)) != n:
		return errors.New("give a whole number")
	}
	*f.to = T(n)
	return nil
}

func parseAmount(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return n, err == nil && n >= 0 && n < math.MaxInt64/2
}

// pricesFlag is --price.
type pricesFlag map[string]model.Price

func (pricesFlag) Type() string   { return "stringArray" }
func (pricesFlag) String() string { return "" }

func (p pricesFlag) Set(text string) error {
	name, amounts, _ := strings.Cut(text, "=")
	first, second, two := strings.Cut(amounts, "/")
	if !two {
		second = first
	}
	input, okInput := parseAmount(first)
	output, okOutput := parseAmount(second)
	if name == "" || !okInput || !okOutput {
		return errors.New("write NAME=INPUT/OUTPUT, the prices of a million tokens, such as my-model=0.15/0.60")
	}
	p[strings.TrimPrefix(name, remotePrefix)] = model.Price{Input: input, Output: output}
	return nil
}
