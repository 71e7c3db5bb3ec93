package peteca

import "github.com/peteca-engine/peteca/platform/storage"

// saver writes to the store on another goroutine, so that a slow disk drops no
// frame. One batch of writes is under way at a time, and nothing reads beside it.
type saver struct {
	store    storage.Store
	realTime bool

	held    *[]storeWrite // where writes go during a tick that is not confirmed
	batch   []storeWrite
	results chan []error // nil unless a batch is under way
	failure bool         // one that the game has not been told of
}

// storeWrite is one change to the store.
type storeWrite struct {
	do     func() error // on the other goroutine
	failed func(error)  // on the game's
	cancel func()       // in place of both, if its tick is taken back; may be nil
}

// start begins a batch, once the last is done.
func (s *saver) start(batch []storeWrite) {
	if len(batch) == 0 {
		return
	}
	if s.held != nil {
		*s.held = append(*s.held, batch...)
		return
	}
	s.wait()
	s.batch, s.results = batch, make(chan []error, 1)
	go writeAll(batch, s.results)
	if !s.realTime {
		s.wait()
	}
}

func writeAll(batch []storeWrite, results chan<- []error) {
	errs := make([]error, len(batch))
	for i, write := range batch {
		errs[i] = write.do()
	}
	results <- errs
}

func (s *saver) wait() {
	if s.results == nil {
		return
	}
	batch, errs := s.batch, <-s.results
	s.batch, s.results = nil, nil
	for i, err := range errs {
		if err != nil {
			s.failure = true
			batch[i].failed(err)
		}
	}
}

func (s *saver) read(name string) ([]byte, error) {
	s.wait()
	return s.store.Read(name)
}

// failed reports, once, that a write has failed.
func (s *saver) failed() bool {
	if len(s.results) > 0 {
		s.wait()
	}
	failure := s.failure
	s.failure = false
	return failure
}
