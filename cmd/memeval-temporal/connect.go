package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	"github.com/spf13/cobra"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	"go.temporal.io/sdk/log"
)

const dialTime = 20 * time.Second

// server holds the flags that say where runs and workers meet. TLS and API keys come from the
// variables and the profile that the temporal command reads.
type server struct {
	address, namespace, queue string
	verbose                   bool
}

func (s *server) addFlags(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVar(&s.address, "address", "", "`HOST:PORT` of the Temporal server (default: TEMPORAL_ADDRESS, or "+client.DefaultHostPort+")")
	f.StringVar(&s.namespace, "namespace", "", "Temporal namespace (default: TEMPORAL_NAMESPACE, or "+client.DefaultNamespace+")")
	f.StringVar(&s.queue, "task-queue", "memeval", "`name` of the pool of workers")
	f.BoolVar(&s.verbose, "temporal-log", false, "show the log of Temporal's SDK")
}

// dial connects, and fills in the address and the namespace that it used.
func (s *server) dial(ctx context.Context, stderr io.Writer) (client.Client, error) {
	if s.queue == "" {
		return nil, errors.New("--task-queue needs a name")
	}
	o, err := envconfig.LoadDefaultClientOptions()
	if err != nil {
		return nil, fmt.Errorf("reading Temporal's settings: %w", err)
	}
	s.address, s.namespace = cmp.Or(s.address, o.HostPort, client.DefaultHostPort), cmp.Or(s.namespace, o.Namespace, client.DefaultNamespace)
	if !s.verbose {
		stderr = io.Discard
	}
	o.HostPort, o.Namespace, o.Logger = s.address, s.namespace, log.NewStructuredLogger(slog.New(slog.NewTextHandler(stderr, nil)))

	ctx, cancel := context.WithTimeout(ctx, dialTime)
	defer cancel()
	c, err := client.DialContext(ctx, o)
	if err != nil {
		return nil, fmt.Errorf("no Temporal server answers at %s: start one with `temporal server start-dev`, or give --address (%w)", s.address, err)
	}
	if _, err := c.WorkflowService().DescribeNamespace(ctx, &workflowservice.DescribeNamespaceRequest{Namespace: s.namespace}); err != nil {
		c.Close()
		return nil, fmt.Errorf("the server at %s does not offer the namespace %q: check --namespace (%w)", s.address, s.namespace, err)
	}
	return c, nil
}
