//go:build !js

package launch

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/peteca-engine/peteca/platform/storage"
)

func arguments([]Backend) []string { return os.Args[1:] }

func programName() string { return filepath.Base(os.Args[0]) }

// lastWords takes the error that ends a packed game with no console, to show it to the player.
var lastWords io.Writer

func exit(status int, err error) {
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", programName(), err)
		if lastWords != nil {
			fmt.Fprintln(lastWords, err)
		}
	}
	os.Exit(status)
}

// withSignals ends ctx at the first signal to stop. A second one kills the process, in case a tick hangs.
func withSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func defaultStore() storage.Store {
	config, err := os.UserConfigDir()
	if err != nil {
		return noStore{fmt.Errorf("%w: name a folder with -data", err)}
	}
	return storage.Dir(filepath.Join(config, "peteca"))
}

// noStore stands for a config folder that cannot be found.
type noStore struct{ err error }

func (s noStore) Read(string) ([]byte, error) { return nil, os.ErrNotExist }
func (s noStore) Write(string, []byte) error  { return s.err }
func (s noStore) Rename(string, string) error { return s.err }
