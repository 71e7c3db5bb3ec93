package launch

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"syscall/js"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/internal/savedata"
)

// openInput waits for the player to choose a file.
func openInput(string) (io.ReadCloser, error) {
	chosen := make(chan js.Value, 1)
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any {
		chosen <- args[0]
		return nil
	})
	defer callback.Release()
	if !tellShell("chooseFile", peteca.MaxRecordingSize, callback).Truthy() {
		return nil, errors.New("only a page made by \"peteca web\" can ask for a file")
	}
	file := <-chosen
	if file.Type() == js.TypeString {
		return nil, errors.New(file.String())
	}
	data := make([]byte, file.Length())
	js.CopyBytesToGo(data, file)
	return io.NopCloser(bytes.NewReader(data)), nil
}

// writeOutput has the page offer a file when the game has ended.
func writeOutput(name string, data []byte) error {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	if !tellShell("offerFile", name, array).Truthy() {
		return errors.New("only a page made by \"peteca web\" can offer a file")
	}
	return nil
}

// checkFiles has nothing to refuse, as a page's files have fixed names.
func (o *Options) checkFiles() error { return nil }

// openFiles starts to keep the recording, for the page to offer.
func (r *run) openFiles() (closeAll func() error, err error) {
	if r.record != "" || r.report != "" || r.screenshot != "" {
		tellShell("showStop", js.FuncOf(func(js.Value, []js.Value) any {
			r.runner.App.Remote().Quit()
			return nil
		}))
	}
	if r.record == "" {
		return func() error { return nil }, nil
	}
	var recorded bytes.Buffer
	r.runner.RecordTo(&recorded)
	return func() error { return writeOutput(r.record, recorded.Bytes()) }, nil
}

// reproduction offers a crash's recording, and says how to play it.
func (r *run) reproduction(recorded []byte, _ bool, purpose string) string {
	name := savedata.Slug(r.runner.App.Name) + "-crash.rec"
	if writeOutput(name, recorded) != nil {
		return ""
	}
	return fmt.Sprintf("The run was recorded, with what was typed in a field or pasted masked. To %s, save %s and run the game with -replay.", purpose, name)
}
