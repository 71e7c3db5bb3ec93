package online

import (
	"errors"
	"syscall/js"

	"github.com/peteca-engine/peteca/platform/transport"
)

const inPage = true

func (*settings) connectDirectly(*transport.Connection) error {
	return errors.New("a browser has no UDP: use a relay")
}

// publish puts a new room's code in the page's address, which is then the link to send, and
// which a reload comes back to. It returns what the lobby should say of that.
func (*settings) publish(room string) (hint string) {
	defer func() { _ = recover() }() // a sandboxed frame may not change its address, and the lobby shows the code
	address := js.Global().Get("URL").New(js.Global().Get("location").Get("href"))
	address.Get("searchParams").Call("set", "room", room)
	js.Global().Get("history").Call("replaceState", nil, "", address)
	return "\nSend the others this page's address"
}
