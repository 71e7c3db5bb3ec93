package netplay

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/peteca-engine/peteca/platform/transport"
)

// A blob is what does not fit in a packet. Whoever wants one asks for its chunks until it
// has them all, so the sender keeps no count, and never sends more than it is asked for.
const (
	worldBlob   = iota // its id tells one attempt to join from another
	digestsBlob        // its id is the tick
	blobKinds
)

const (
	chunkSize     = 1100
	chunksPerStep = 8
	// maxBlob and maxUnpacked are the most bytes in a blob, before and after it is inflated.
	maxBlob, maxUnpacked = 8 << 20, 64 << 20
	// askAgainSteps is how long a chunk has to arrive.
	askAgainSteps = second / 4
)

// transfers is a session's state of blobs.
type transfers struct {
	fetch      *fetch // or nil
	chunksLeft int    // to send in this step
	world      served // the newest, which newcomers share
}

// served is a blob that a peer is fetching.
type served struct {
	id, made int
	data     []byte
}

// fetch is a blob on its way here.
type fetch struct {
	peer     transport.Peer
	kind, id int
	data     []byte
	asked    []int // for each chunk the step at which it may be asked for again, or forever once it has come
	missing  int
	progress int // the step at which the last came
}

var errDamaged = errors.New("what the peer sent is damaged")

// pack makes a blob of some data, or of why there is none.
func pack(data []byte, failure error) ([]byte, error) {
	blob := bytes.NewBuffer([]byte{0})
	packer, _ := flate.NewWriter(blob, flate.BestSpeed) // the level is valid, and the game waits for this
	_, err := packer.Write(data)
	if err = errors.Join(failure, err, packer.Close()); err == nil && (blob.Len() > maxBlob || len(data) > maxUnpacked) {
		err = fmt.Errorf("the world is over the limit of %d MB, or of %d MB compressed", maxUnpacked>>20, maxBlob>>20)
	}
	if err != nil {
		return append([]byte{1}, shortened(err.Error())...), err
	}
	return blob.Bytes(), nil
}

func unpack(blob []byte) ([]byte, error) {
	switch {
	case len(blob) == 0:
		return nil, errDamaged
	case blob[0] != 0:
		return nil, fmt.Errorf("the peer says %q", shortened(string(blob[1:])))
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(blob[1:])), maxUnpacked+1))
	if err != nil || len(data) > maxUnpacked {
		return nil, errDamaged
	}
	return data, nil
}

// stepFetch asks for more, and returns the blob once it is whole.
func (s *session) stepFetch() []byte {
	f := s.fetch
	if f.data != nil && f.missing == 0 {
		return f.data
	}
	ask := request{kind: f.kind, id: f.id}
	if f.data == nil && s.clock%6 == 0 {
		ask.chunks = []int{0}
	}
	for i := 0; i < len(f.asked) && len(ask.chunks) < chunksPerStep; i++ {
		if f.asked[i] <= s.clock {
			ask.chunks, f.asked[i] = append(ask.chunks, i), s.clock+askAgainSteps
		}
	}
	if ask.chunks != nil {
		s.send(f.peer, &ask)
	}
	if s.phase == Joining && s.clock%helloSteps == 0 { // so that no player takes this peer for gone
		for _, l := range s.links {
			s.send(l.peer, &request{kind: f.kind, id: f.id})
		}
	}
	return nil
}

func (s *session) onChunk(l *link, c *chunk) {
	f := s.fetch
	if f == nil || f.peer != l.peer || f.kind != c.kind || f.id != c.id || f.data != nil && len(f.data) != c.size {
		return
	}
	if f.data == nil {
		f.missing = (c.size + chunkSize - 1) / chunkSize
		f.data, f.asked = make([]byte, c.size), make([]int, f.missing)
	}
	if f.asked[c.index] != forever {
		copy(f.data[c.index*chunkSize:], c.data)
		f.asked[c.index], f.missing, f.progress = forever, f.missing-1, s.clock
	}
	l.heard = s.clock
}

func (s *session) onRequest(l *link, r *request) {
	watches := slices.Contains(s.roster.watchers, l.peer)
	if s.phase != Playing || s.me == watching || r.kind == worldBlob && !watches {
		return
	}
	if watches {
		l.heard = s.clock
	}
	blob := &l.served[r.kind]
	if len(r.chunks) > 0 && (blob.data == nil || r.id > blob.id && s.clock-blob.made > second) {
		*blob = served{r.id, s.clock, s.makeBlob(r)}
	}
	for _, i := range r.chunks {
		if from := i * chunkSize; blob.id == r.id && from < len(blob.data) && s.chunksLeft > 0 {
			s.chunksLeft--
			s.send(l.peer, &chunk{r.kind, r.id, len(blob.data), i, blob.data[from:min(from+chunkSize, len(blob.data))]})
		}
	}
	if s.desync != nil && r.kind == digestsBlob {
		s.desync.asked = s.clock
	}
}

// makeBlob returns nil for a world that cannot be saved yet. However many ask, it saves at most twice a second.
func (s *session) makeBlob(r *request) []byte {
	switch {
	case r.kind == digestsBlob:
		return s.packDigests(r.id)
	case !s.leads() || s.timeline.Loading():
		return nil
	case s.world.data == nil || s.clock-s.world.made > second/2:
		s.world = served{made: s.clock, data: s.packWorld()}
	}
	return s.world.data
}
