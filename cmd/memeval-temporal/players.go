package main

import (
	"sync"
	"time"

	"github.com/memeval/memeval/bench"
)

// idleTime is how long a worker keeps a run's systems open after its last part. It is never told
// that a run has ended.
const idleTime = 30 * time.Second

// players shares each run's open systems among its parts.
type players struct {
	open func(contact) (player *bench.Player, closeAll func(), err error)

	mu   sync.Mutex
	runs map[contact]*lease
}

type lease struct {
	opening  sync.Once
	player   *bench.Player
	closeAll func()
	err      error

	// holders counts the parts that are playing, and those that ended within idleTime.
	holders int
}

// take returns the run's player, which stays open until release is called and a while longer.
func (p *players) take(run contact) (player *bench.Player, release func(), err error) {
	p.mu.Lock()
	if p.runs == nil {
		p.runs = map[contact]*lease{}
	}
	l := p.runs[run]
	if l == nil {
		l = &lease{}
		p.runs[run] = l
	}
	l.holders++
	p.mu.Unlock()

	l.opening.Do(func() {
		if l.player, l.closeAll, l.err = p.open(run); l.err != nil {
			// The next attempt starts afresh.
			p.mu.Lock()
			defer p.mu.Unlock()
			delete(p.runs, run)
		}
	})
	return l.player, func() { time.AfterFunc(idleTime, func() { p.drop(run, l) }) }, l.err
}

func (p *players) drop(run contact, l *lease) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if l.holders--; l.holders == 0 && p.runs[run] == l {
		delete(p.runs, run)
		l.closeAll()
	}
}

// close closes the systems of every run, once the worker has stopped.
func (p *players) close() {
	p.mu.Lock()
	runs := p.runs
	p.runs = nil
	p.mu.Unlock()
	for _, l := range runs {
		// This waits for one that is still opening.
		l.opening.Do(func() { l.err = errRefused })
		if l.err == nil {
			l.closeAll()
		}
	}
}
