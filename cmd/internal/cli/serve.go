package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent/remote"
	"github.com/memeval/memeval/agent/server"
	"github.com/memeval/memeval/memstore"
)

// drainTime is how long requests that are under way may take once the server is told to stop.
const drainTime = 10 * time.Second

func newServeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Offer the built-in memory over HTTP",
		Long: `Serve offers the built-in memory to many users. It speaks the adapter protocol, and describes its
routes at /openapi.json.

It listens on loopback. To listen elsewhere, set ` + remote.TokenVar + `; requests must then carry it as a bearer token.`,
		Example: `  memeval serve --store memory.db
  memeval run --system http://localhost:8377`,
		Args: cobra.NoArgs,
	}
	m := newModels(cmd)
	s, g := newSystems(cmd, m), newGrid(cmd)
	var o server.Options
	f := cmd.Flags()
	f.Lookup("system").Usage = "built-in `system` to offer: none, full, rag or memory (the default)"
	f.Lookup("history").Hidden, f.Lookup("show-stderr").Hidden = true, true
	listen := f.String("listen", "127.0.0.1:8377", "`HOST:PORT` to listen on; port 0 takes a free one")
	f.StringVar(&o.Store, "store", "", "SQLite `file` that keeps the sessions (default: they end with the server)")
	f.Int64Var(&o.MaxBody, "max-body", server.DefaultMaxBody, "size of the largest request, in `bytes`")
	f.IntVar(&o.Loaded, "loaded-users", server.DefaultLoaded, "how many users' indexes are kept in memory")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		defer m.close()
		defer s.close()
		o.Token = strings.TrimSpace(os.Getenv(remote.TokenVar))
		address, err := listenAddress(*listen, o.Token)
		switch {
		case err != nil:
			return err
		case o.MaxBody < 1 || o.Loaded < 1:
			return errors.New("--max-body and --loaded-users must be 1 or more")
		case len(s.specs) > 1 || len(s.specs) == 1 && !slices.Contains(memstore.Names(), s.specs[0]):
			return fmt.Errorf("serve offers one built-in system: give --system one of %s", strings.Join(memstore.Names(), ", "))
		}
		if o.Params, err = g.single(s.parts); err != nil {
			return err
		}
		if err := s.open(cmd.Context(), "memory"); err != nil {
			return err
		}
		o.System = s.opened[0]
		return serve(cmd, address, o)
	}
	return cmd
}

// listenAddress refuses an address that other machines could reach, unless there is a token. A port
// alone is on loopback either way.
func listenAddress(text, token string) (string, error) {
	if _, err := strconv.Atoi(text); err == nil {
		text = ":" + text
	}
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		return "", fmt.Errorf("--listen %s: write HOST:PORT, such as 127.0.0.1:8377", text)
	}
	if host = cmp.Or(host, "127.0.0.1"); token == "" && !server.IsLoopback(host) {
		return "", fmt.Errorf("--listen %s would offer every user's memory to the network: set %s to a long random token, or listen on 127.0.0.1", text, remote.TokenVar)
	}
	return net.JoinHostPort(host, port), nil
}

// serve answers requests until the command's context ends.
func serve(cmd *cobra.Command, address string, o server.Options) (err error) {
	ctx := cmd.Context()
	handler, err := server.New(ctx, o)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, handler.Close()) }()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --listen", err)
	}
	web := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute}
	fmt.Fprintf(cmd.ErrOrStderr(), "Serving %s at http://%s, with sessions kept in %s. Ctrl-C stops it.\n", o.System.Info().Name, listener.Addr(), cmp.Or(o.Store, "memory only"))
	ended := make(chan error, 1)
	go func() { ended <- web.Serve(listener) }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
	}
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
	defer cancel()
	if web.Shutdown(drain) != nil {
		return web.Close()
	}
	return nil
}
