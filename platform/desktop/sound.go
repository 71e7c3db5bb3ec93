//go:build cgo

package desktop

/*
#cgo linux LDFLAGS: -lasound

#ifdef __linux__
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

// Without a sound card, ALSA prints a screenful of its own.
static void hush(void) { snd_lib_error_set_handler(ignore); }
#else
static void hush(void) {}
#endif
*/
import "C"

import (
	"errors"
	"strings"
	"time"

	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/internal/speaker"
)

const soundLatency = 50 * time.Millisecond

// PlaySound sends a mixer to the sound device for the rest of the process. It
// returns when the sound has started, or with one line that says why it has not.
func PlaySound(mixer *audio.Mixer) error {
	C.hush()
	if err := speaker.Play(mixer, soundLatency); err != nil {
		line, _, _ := strings.Cut(err.Error(), "\n")
		return errors.New(line)
	}
	return nil
}
