package launch

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image/png"
	"time"

	"github.com/peteca-engine/peteca"
)

// report is the file that -report writes.
type report struct {
	Game       string             `json:"game"`
	Seed       uint64             `json:"seed"`
	Ticks      int                `json:"ticks"`
	Renderer   string             `json:"renderer"`
	Quality    string             `json:"quality"`
	Physics    string             `json:"physics"`
	Choices    map[string]string  `json:"choices,omitempty"`
	Hash       string             `json:"hash"`
	DrawCalls  int                `json:"draw_calls"`
	Texts      []string           `json:"texts"`
	FrameMS    float64            `json:"frame_ms"`
	FrameMSP95 float64            `json:"frame_ms_p95"`
	State      peteca.ReportState `json:"state"`
}

// writeResults draws the last frame, exactly at the last tick, and writes the
// screenshot and the report. A replay of a crash draws it too, as drawing may be what crashed.
func (r *run) writeResults() error {
	crashed := r.recorded != nil && r.recorded.Crashed
	if r.runner.Ticks() == 0 && (!r.runner.App.Driven() || r.screenshot == "") || r.screenshot == "" && r.report == "" && !crashed {
		return nil
	}
	began := time.Now()
	if err := r.draw(1); err != nil {
		return err
	}
	if r.frameTimes.count == 0 {
		r.frameTimes.add(time.Since(began))
	}
	return cmp.Or(r.writeScreenshot(), r.writeReport())
}

func (r *run) writeScreenshot() error {
	if r.screenshot == "" {
		return nil
	}
	var encoded bytes.Buffer
	picture, err := r.display.renderer.Pixels()
	if err == nil {
		err = png.Encode(&encoded, picture)
	}
	if err == nil {
		err = writeOutput(r.screenshot, encoded.Bytes())
	}
	if err != nil {
		return fmt.Errorf("-screenshot: %w", err)
	}
	return nil
}

func (r *run) writeReport() error {
	if r.report == "" || r.runner.Ticks() == 0 { // a game in its lobby has a picture, and no state
		return nil
	}
	s := r.runner
	hash, err := s.Hash()
	if err != nil {
		return fmt.Errorf("-report: %w", err)
	}
	choices := s.App.Choices()
	physics := cmp.Or(choices[physicsChoice], r.choices[physicsChoice], defaultPhysics)
	delete(choices, physicsChoice)
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(report{
		Game: s.App.Name, Seed: s.Seed(), Ticks: s.Confirmed(), State: s.State(), Physics: physics, Choices: choices,
		Renderer:   r.display.rendererName,
		Quality:    r.frame.Quality.String(),
		Hash:       fmt.Sprintf("%016x", hash),
		DrawCalls:  r.display.renderer.Stats().DrawCalls,
		Texts:      append([]string{}, r.frame.Canvas.Texts()...),
		FrameMS:    r.frameTimes.milliseconds(0.5),
		FrameMSP95: r.frameTimes.milliseconds(0.95),
	})
	if err == nil {
		err = writeOutput(r.report, encoded.Bytes())
	}
	if err != nil {
		return fmt.Errorf("-report: %w", err)
	}
	return nil
}
