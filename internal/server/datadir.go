package server

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// adminTokenFile is the name, in the data folder, of the admin token that a server makes for itself.
const adminTokenFile = "admin-token"

// DataDir returns dir, or if that is empty the folder "promptsieve" in the user's configuration folder.
func DataDir(dir string) (string, error) {
	if dir != "" {
		return dir, nil
	}
	base, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("no default data folder, so set --data-dir: %w", err)
	}
	return filepath.Join(base, "promptsieve"), nil
}

// ReadAdminToken returns the admin token that a server with this data folder made at its first start.
// An empty dataDir means the default. The error wraps fs.ErrNotExist if there is no such token.
func ReadAdminToken(dataDir string) (string, error) {
	dir, err := DataDir(dataDir)
	if err != nil {
		return "", err
	}
	b, err := os.ReadFile(filepath.Join(dir, adminTokenFile))
	return strings.TrimSpace(strings.TrimPrefix(string(b), "\uFEFF")), err
}

// ensureAdminToken returns the data folder's admin token and its path, and makes one if there is none.
func ensureAdminToken(dataDir string) (token, path string, err error) {
	dir, err := DataDir(dataDir)
	if err != nil {
		return "", "", err
	}
	path = filepath.Join(dir, adminTokenFile)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := createOnce(path, rand.Text()+"\n"); err != nil {
			return "", "", fmt.Errorf("cannot save an admin token, so set SCANSERVER_ADMIN_TOKEN or a writable --data-dir: %w", err)
		}
	}
	token, err = ReadAdminToken(dir)
	if err == nil && token == "" {
		err = fmt.Errorf("%s is empty: delete it to have a new admin token made", path)
	}
	return token, path, err
}

// createOnce writes a file that only its owner can read, unless it exists. The file appears
// whole, by a link, so servers that start together all read the first one's content.
func createOnce(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	tmp, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return err
	}
	defer os.Remove(tmp.Name())
	_, err = tmp.WriteString(content)
	if err := errors.Join(err, tmp.Sync(), tmp.Close()); err != nil {
		return err
	}
	if err := os.Link(tmp.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}
