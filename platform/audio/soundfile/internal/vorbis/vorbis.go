// Package vorbis decodes Ogg Vorbis, from any place in a file. It follows the Vorbis I
// specification of the Xiph.Org Foundation.
//
//peteca:presentation
package vorbis

import (
	"bytes"
	"errors"
	"fmt"
)

// maxPackets allows 20 minutes of the shortest blocks that encoders use, at 192 kHz.
const maxPackets = 1 << 21

// File is a file whose headers have been read and whose pages have been checked. It
// keeps the bytes, and never changes.
type File struct {
	Rate, Channels int
	// Len is the number of samples in each channel.
	Len int64
	// Comments are like "TITLE=Overture".
	Comments []string

	packets []packet
}

// A packet gives the samples from the middle of the block before it to the middle of its own.
type packet struct {
	data   []byte
	stream *stream
	// from is the place of its first sample, and end that after the last one that counts.
	from, end int64
}

// Open reads a file. Streams that follow each other are joined, and those beside the sound ignored.
func Open(data []byte) (*File, error) {
	f, pages := new(File), pageReader{file: data}
	var current *link
	room := tableRoom // for all the links together
	for pages.more() {
		p, err := pages.next()
		if err != nil {
			return nil, damaged(err)
		}
		if p.first && bytes.HasPrefix(p.body, []byte(identification)) && (current == nil || current.ended) {
			current = &link{file: f, room: &room, serial: p.serial, number: p.number}
		}
		if current != nil && !current.ended && p.serial == current.serial {
			if err := current.add(p); err != nil {
				return nil, err
			}
		}
	}
	switch {
	case current == nil && bytes.Contains(data[:min(len(data), 4096)], []byte("OpusHead")):
		return nil, errors.New("the Ogg file holds Opus, which is not supported: export it as Ogg Vorbis")
	case current == nil:
		return nil, errors.New("the Ogg file holds no Vorbis sound: export it as Ogg Vorbis")
	case !current.ended && (current.headers < 3 || pages.at < len(data) || current.begun != nil):
		return nil, damaged(fmt.Errorf("it breaks off at byte %d", pages.at))
	}
	return f, nil
}

func damaged(cause error) error { return fmt.Errorf("the Ogg file is damaged: %w", cause) }

// A link is one stream of a file, as it is being read.
type link struct {
	file           *File
	stream         stream
	room           *int
	serial, number uint32
	headers        int
	begun          []byte
	ended          bool

	first, quarter int   // its first packet among the file's, and a quarter of its last block
	start          int64 // its place in the file's sound
	count          int64 // of the samples that its packets give
	lead           int64 // of the pages' places over that count
	timed          bool
}

func (l *link) add(p page) error {
	if p.number != l.number || p.continues != (l.begun != nil) {
		return damaged(fmt.Errorf("page %d is missing", l.number))
	}
	var whole [][]byte
	whole, l.begun = p.packets(l.begun)
	for _, data := range whole {
		if l.headers == 3 {
			l.addSound(data)
		} else if err := l.addHeader(data); err != nil {
			return err
		}
	}
	if len(l.file.packets) > maxPackets {
		return fmt.Errorf("the Ogg file has more than %d packets: shorten it", maxPackets)
	}
	if p.granule >= 0 && l.count > 0 {
		l.trim(p)
	}
	l.number, l.ended = l.number+1, p.last
	return nil
}

func (l *link) addHeader(data []byte) (err error) {
	f, s, kind := l.file, &l.stream, [...]string{identification, commentary, configuration}[l.headers]
	data, ok := bytes.CutPrefix(data, []byte(kind))
	l.headers++
	var b bitReader
	switch {
	case !ok:
		err = fmt.Errorf("header %d of 3 is missing", l.headers)
	case kind == identification:
		b.reset(data)
		err = s.identify(&b)
	case kind == commentary && f.Channels == 0:
		f.Comments = readComments(data)
	case kind == configuration:
		if f.Channels != 0 && (s.rate != f.Rate || s.channels != f.Channels) {
			return errors.New("the Ogg file joins sounds of different rates or channels: export it as one")
		}
		f.Rate, f.Channels, l.first, l.start = s.rate, s.channels, len(f.packets), f.Len
		b.reset(data)
		err = s.configure(&b, l.room)
	}
	if err != nil {
		return damaged(err)
	}
	return nil
}

func (l *link) addSound(data []byte) {
	m, used := l.stream.modeOf(data)
	if m == nil || used > 8*len(data) {
		return
	}
	f, from := l.file, l.file.Len
	if l.quarter > 0 {
		gives := int64(l.quarter + m.transform.quarter)
		l.count, f.Len = l.count+gives, f.Len+gives
	}
	f.packets, l.quarter = append(f.packets, packet{data, &l.stream, from, f.Len}), m.transform.quarter
}

// trim drops the samples that a page's place leaves out: at the end if it is the last
// page, and else at the start if it is the first.
func (l *link) trim(p page) {
	f, packets := l.file, l.file.packets[l.first:]
	switch extra := min(l.count-(p.granule-l.lead), f.Len-l.start); {
	case extra > 0 && p.last:
		f.Len -= extra
		for i := range packets {
			packets[i].end = min(packets[i].end, f.Len)
		}
	case extra > 0 && !l.timed:
		f.Len -= extra
		for i := range packets {
			packets[i].from, packets[i].end = packets[i].from-extra, max(packets[i].end-extra, l.start)
		}
	}
	l.lead, l.timed = p.granule-l.count, true
}
