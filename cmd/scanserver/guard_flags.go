package main

import (
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard"
)

// guardFlags say how the proxy and the hooks scan.
type guardFlags struct {
	Depth engine.Depth `predictor:"depth" default:"full" help:"full, or fast to do without the neural networks."`
	Rules string       `placeholder:"DIR" predictor:"path" xor:"rules" help:"Lay this folder's rules over the built-in ones."`

	Server    string         `placeholder:"ADDR" xor:"rules" group:"Server" help:"Have the server at HOST:PORT scan, instead of this process."`
	Token     string         `env:"SCANSERVER_SCAN_TOKEN" group:"Server" help:"The scan token."`
	Transport transportFlags `embed:"" group:"Server"`
}

// open returns the guard, and what closes its connection.
func (f guardFlags) open() (g guard.Guard, done func(), err error) {
	e, done, err := f.asScan().open()
	return guard.Guard{Engine: e, Depth: f.Depth}, done, err
}

func (f guardFlags) asScan() *scanCmd {
	return &scanCmd{Depth: f.Depth, Rules: f.Rules, Server: f.Server, Token: f.Token, Transport: f.Transport}
}
