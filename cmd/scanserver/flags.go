package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/remote"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/server"
)

var errEmptyPath = errors.New("a path is empty: is a shell variable unset?")

// loadRules returns the built-in rules, with those in dir laid over them if it is not empty.
func loadRules(dir string) (*rules.Set, error) {
	if dir == "" {
		return rules.Builtin(), nil
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("--rules takes a folder, and %s is a file: put it in one", dir)
	}
	files, err := rules.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	return rules.Load(files)
}

// transportFlags secure the connection to a server.
type transportFlags struct {
	TLS        bool   `name:"tls" help:"Use TLS on loopback too. Any other address uses it by default."`
	Plaintext  bool   `help:"Do without TLS on any address."`
	CACert     string `name:"ca-cert" placeholder:"FILE" env:"SCANSERVER_CA_CERT" help:"Trust this authority instead of the system's."`
	ClientCert string `placeholder:"FILE" env:"SCANSERVER_CLIENT_CERT" help:"Certificate for mutual TLS."`
	ClientKey  string `placeholder:"FILE" env:"SCANSERVER_CLIENT_KEY" help:"Its private key."`
}

func (f transportFlags) options(addr, token string) remote.Options {
	return remote.Options{
		Addr: addr, Token: strings.TrimSpace(token), TLS: f.TLS, Plaintext: f.Plaintext, CA: f.CACert, Cert: f.ClientCert, Key: f.ClientKey,
	}
}

// adminFlags reach a server as its administrator.
type adminFlags struct {
	Token     string         `env:"SCANSERVER_ADMIN_TOKEN" help:"The admin token. On loopback the default is the one that the server made."`
	DataDir   string         `placeholder:"DIR" env:"SCANSERVER_DATA_DIR" help:"The server's --data-dir, where it keeps that token."`
	Transport transportFlags `embed:""`
}

func (f adminFlags) dial(addr string) (*remote.Client, error) {
	o := f.Transport.options(addr, f.Token)
	// The token that a local server made is never sent to another machine.
	if o.Token == "" && o.Loopback() {
		var err error
		if o.Token, err = server.ReadAdminToken(f.DataDir); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	if o.Token == "" && o.Cert == "" {
		return nil, errors.New("no admin token: set SCANSERVER_ADMIN_TOKEN, or for a server on this machine give its --data-dir")
	}
	return remote.Dial(o)
}
