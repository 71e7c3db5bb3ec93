//go:build linux

package platformtest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// preferences let Firefox draw with no GPU, and keep it from the network.
const preferences = `user_pref("webgl.force-enabled", true);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
`

// firefox is one tab, driven by WebDriver BiDi. An error in its console fails the test.
type firefox struct {
	*machine
	socket *websocket.Conn
	tab    string
	sent   *int
}

type fields = map[string]any

func startFirefox(m *machine) *firefox {
	profile := m.TempDir()
	m.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600))
	m.start(m.command("firefox-esr", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank"))
	var server struct {
		Port int `json:"ws_port"`
	}
	m.await("Firefox", func() bool {
		file, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return err == nil && json.Unmarshal(file, &server) == nil
	})
	socket, _, err := websocket.Dial(m.Context(), fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil)
	m.check(err)
	m.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(64 << 20)
	f := &firefox{machine: m, socket: socket, sent: new(int)}
	f.call("session.new", fields{"capabilities": fields{}})
	f.call("session.subscribe", fields{"events": []string{"log.entryAdded"}})
	f.tab = f.call("browsingContext.getTree", fields{}).Contexts[0].Context
	f.call("browsingContext.setViewport", fields{"context": f.tab, "viewport": fields{"width": 640, "height": 400}})
	return f
}

// answer has what the commands in use return.
type answer struct {
	Contexts         []struct{ Context string }
	Data             []byte
	ExceptionDetails struct{ Text string }
	Result           struct{ Value, SharedID json.RawMessage }
}

func (f *firefox) call(method string, params fields) answer {
	f.Helper()
	ctx, cancel := context.WithTimeout(f.Context(), patience)
	defer cancel()
	*f.sent++
	f.check(wsjson.Write(ctx, f.socket, fields{"id": *f.sent, "method": method, "params": params}))
	for {
		var message struct {
			ID             int
			Error, Message string
			Params         struct{ Level, Text string }
			Result         answer
		}
		f.check(wsjson.Read(ctx, f.socket, &message))
		switch {
		case message.Error != "" || message.Result.ExceptionDetails.Text != "":
			f.Fatalf("%s %v: %s %s", method, params, message.Message, message.Result.ExceptionDetails.Text)
		case message.Params.Level == "error" || strings.Contains(message.Params.Text, "WebGL"):
			f.Errorf("the console has %s", message.Params.Text)
		case message.ID == *f.sent:
			return message.Result
		}
	}
}

func (f *firefox) evaluate(script string) answer {
	f.Helper()
	return f.call("script.evaluate", fields{"expression": script, "target": fields{"context": f.tab}, "awaitPromise": true})
}

// text returns the value of a script as text, or nothing if it is false or undefined.
func (f *firefox) text(script string) (value string) {
	f.Helper()
	f.check(json.Unmarshal(f.evaluate("(async () => String(await ("+script+") || ''))()").Result.Value, &value))
	return value
}

func (f *firefox) until(script string) (value string) {
	f.Helper()
	f.await(script, func() bool {
		value = f.text(script)
		return value != ""
	})
	return value
}

func (f *firefox) act(device string, actions ...fields) {
	f.Helper()
	f.call("input.performActions", fields{"context": f.tab, "actions": []fields{{"type": device, "id": device, "actions": actions}}})
}
