package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"go.temporal.io/sdk/temporal"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/cmd/internal/cli"
)

// brief is what a worker fetches once for each run.
type brief struct {
	Manifest bench.Manifest
	Setup    cli.Setup
}

// assignment follows the user in the message about a part.
type assignment struct {
	bench.Part
	Earlier []bench.Record
}

// desk answers the errands of workers, in the command that holds the dataset and the run folder.
// Temporal may run an errand twice, and a delivery is still stored once.
type desk struct {
	handout *bench.Handout
	brief   []byte
	// command tells this command's workflow from earlier ones on the same folder.
	command string
	// spool holds the packed users, since a dataset is read in order and parts are fetched in any.
	spool  *os.File
	users  map[string]extent
	called atomic.Bool

	mu sync.Mutex
	// outgoing and incoming hold the messages that are under way, and stored the deliveries that are done.
	outgoing, incoming map[string][]byte
	stored             map[string]bool
	// holders has the latest attempt that fetched each part.
	holders map[bench.Part]int32
}

type extent struct{ offset, size int64 }

func openDesk(ctx context.Context, setup cli.Setup, h *bench.Handout) (_ *desk, err error) {
	d := &desk{
		handout: h, command: rand.Text(), users: map[string]extent{}, holders: map[bench.Part]int32{},
		outgoing: map[string][]byte{}, incoming: map[string][]byte{}, stored: map[string]bool{},
	}
	if d.brief, err = pack(brief{h.Manifest, setup}); err != nil {
		return nil, err
	}
	if d.spool, err = os.CreateTemp("", "memeval-"); err != nil {
		return nil, err
	}
	// Where an open file can be removed, not even a kill leaves the conversations behind.
	_ = os.Remove(d.spool.Name())
	if err := d.fillSpool(ctx); err != nil {
		d.close()
		return nil, fmt.Errorf("packing the histories for the workers: %w", err)
	}
	return d, nil
}

func (d *desk) fillSpool(ctx context.Context) error {
	for _, part := range d.handout.Parts {
		d.users[part.User] = extent{}
	}
	var end int64
	for u, err := range d.handout.Dataset.Each {
		if err = errors.Join(err, context.Cause(ctx)); err != nil {
			return err
		}
		if _, needed := d.users[u.ID]; !needed {
			continue
		}
		packed, err := pack(u)
		if err != nil {
			return err
		}
		if _, err := d.spool.Write(packed); err != nil {
			return err
		}
		d.users[u.ID] = extent{end, int64(len(packed))}
		end += int64(len(packed))
	}
	return nil
}

func (d *desk) close() {
	_ = d.spool.Close()
	_ = os.Remove(d.spool.Name())
}

// read returns a piece of the message about a part. The first piece fixes the message.
func (d *desk) read(_ context.Context, at piece) (_ []byte, err error) {
	if at.From.Command != d.command {
		return nil, errOvertaken
	}
	d.called.Store(true)
	d.mu.Lock()
	defer d.mu.Unlock()
	message, begun := d.outgoing[at.Message]
	if !begun {
		if message, err = d.compose(at.From, at.Part); err != nil {
			return nil, err
		}
	}
	if at.Offset < 0 || at.Offset > len(message) {
		return nil, errors.New("a fetch is out of order")
	}
	data := cut(message, at.Offset)
	if d.outgoing[at.Message] = message; len(data) < pieceSize {
		delete(d.outgoing, at.Message)
	}
	return data, nil
}

func (d *desk) compose(to sender, number int) ([]byte, error) {
	if number == briefing {
		return d.brief, nil
	}
	if number < 0 || number >= len(d.handout.Parts) {
		return nil, fmt.Errorf("the run has no part %d", number)
	}
	part := d.handout.Parts[number]
	if d.overtaken(to, part) {
		return nil, errOvertaken
	}
	d.holders[part] = to.Attempt
	user := make([]byte, d.users[part.User].size)
	if _, err := d.spool.ReadAt(user, d.users[part.User].offset); err != nil {
		return nil, err
	}
	earlier, err := d.handout.Earlier(part)
	if err != nil {
		return nil, err
	}
	rest, err := pack(assignment{part, earlier})
	return append(user, rest...), err
}

var errOvertaken = errors.New("a later attempt has taken over")

// overtaken reports whether a part has gone to a later attempt than the sender's. That one may have
// fed or removed the sender's namespace since, and asks again whatever had not been delivered.
func (d *desk) overtaken(from sender, part bench.Part) bool {
	latest, held := d.holders[part]
	return held && (from.Command != d.command || from.Attempt < latest)
}

// write takes a piece of a delivery, and stores the whole with the last.
func (d *desk) write(_ context.Context, at piece, data []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	message := d.incoming[at.Message]
	switch {
	case d.stored[at.Message] || at.Offset < len(message):
		return nil
	case at.Offset > len(message):
		return errors.New("a delivery is out of order")
	}
	if message = append(message, data...); len(data) == pieceSize {
		d.incoming[at.Message] = message
		return nil
	}
	delete(d.incoming, at.Message)
	var delivery bench.Delivery
	if err := unpack(message, &delivery); err != nil {
		return err
	}
	if err := d.store(at.From, delivery); err != nil {
		return temporal.NewNonRetryableApplicationError(err.Error(), "", nil)
	}
	d.stored[at.Message] = true
	return nil
}

// store keeps what an attempt spent, and its records unless it was overtaken.
func (d *desk) store(from sender, delivery bench.Delivery) error {
	if from.Command != d.command && !d.handout.Resumed {
		// It was meant for a folder that has been deleted, perhaps because the system had changed.
		return nil
	}
	delivery.Records = slices.DeleteFunc(delivery.Records, func(r bench.Record) bool {
		return d.overtaken(from, bench.Part{System: r.System, User: r.User, Repeat: r.Repeat})
	})
	return d.handout.Store(delivery)
}
