package main

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/promptsieve/promptsieve/internal/server"
)

// privateCmd is the server behind the clients' local(). docs/private.md has its contract.
type privateCmd struct {
	Rules string `placeholder:"DIR" predictor:"path" help:"Lay this folder's rules over the built-in ones, and follow its changes."`
}

// Run prints the channel as a line of JSON, and serves until standard input ends or gives a byte.
func (c *privateCmd) Run(ctx context.Context, std stdio) error {
	// A terminal's signals are for the parent, which may live on. Nor may its closed pipes prevent the clearing up.
	signal.Ignore(os.Interrupt, syscall.SIGHUP, syscall.SIGPIPE)
	// The parent's OTEL_* variables describe the parent.
	if err := os.Setenv("OTEL_SDK_DISABLED", "true"); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		defer stop()
		_, _ = std.in.Read(make([]byte, 1)) // Any outcome means the same.
	}()
	defer tuneCollector(server.DefaultLimits.Memory)()

	log := slog.New(slog.NewTextHandler(std.err, &slog.HandlerOptions{Level: slog.LevelWarn}))
	slog.SetDefault(log)
	cfg := server.Config{RulesDir: c.Rules, PollInterval: 2 * time.Second, Version: buildVersion(), Log: log}
	return server.ServePrivate(ctx, cfg, func(channel server.Channel) error { return json.NewEncoder(std.out).Encode(channel) })
}
