package launch

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
)

// maxPixels is the longest side of a frame, as on most graphics cards.
const maxPixels = 16384

// maxArea is the most pixels in a frame: twice those of an 8K display.
const maxArea = 64 << 20

// Options is a parsed command line.
type Options struct {
	// Args are the arguments that are not flags.
	Args []string
	// Stderr gets warnings. It starts as [os.Stderr].
	Stderr io.Writer

	renderer, quality                 string
	headless, touch, autoplay, mute   bool
	width, height                     int
	scale                             float32
	seed                              uint64
	seeded, sized                     bool
	ticks                             int
	record, replay                    string
	screenshot, report, data, profile string

	choices    map[string]string
	renderers  []Renderer
	extensions []Extension
	platform   Platform // the program's own, or nil
	mappings   string   // of gamepads

	own    *flag.FlagSet // the game's flags
	ownSet []string      // those that were given, as name=value
}

// Parse reads the flags that every game has, and those defined in own, which may
// be nil. Flags may stand before or after other arguments. For -h it prints the
// flags and returns [flag.ErrHelp].
func Parse(own *flag.FlagSet, args []string, backends ...Backend) (*Options, error) {
	o := &Options{Stderr: os.Stderr, width: 1280, height: 720, quality: "auto", own: own, choices: map[string]string{}}
	o.addBackends(backends)
	var err error
	if o.Args, err = ParseFlags(o.flags(), "Flags of "+programName()+":", args); err != nil {
		return nil, err
	}
	return o, o.check()
}

// NoArguments returns an error if there is an argument that is not a flag.
func (o *Options) NoArguments() error {
	if len(o.Args) > 0 {
		return fmt.Errorf("unexpected argument %q (-h lists the flags)", o.Args[0])
	}
	return nil
}

func (o *Options) flags() *flag.FlagSet {
	flags := flag.NewFlagSet(programName(), flag.ContinueOnError)
	renderers := o.rendererNames()
	flags.Func("renderer", "the renderer's `name`: "+strings.Join(renderers, " or ")+" (default the first; when headless, the first that needs no window)",
		oneOf(&o.renderer, renderers...))
	flags.Func("physics", "`go` or chipmunk (default go)", o.setPhysics)
	flags.Func("choose", "answer a choice that one of the game's plugins offers, as `NAME=VALUE`", o.setChoice)
	flags.Func("quality", "`auto`, low, medium or high (default auto: the best that holds the frame rate)",
		oneOf(&o.quality, "auto", "low", "medium", "high"))
	flags.BoolVar(&o.headless, "headless", false, "run as fast as possible, with no window and no sound")
	flags.Func("size", "the logical size, as `WxH` (default 1280x720)", o.setSize)
	flags.Func("scale", "`pixels` for each logical unit (default the display's; 1 when headless)", o.setScale)
	flags.BoolVar(&o.touch, "touch", false, "act as a touch device: show on-screen controls, and make the mouse a finger")
	flags.Func("seed", "the `number` that all randomness follows (default a random one)", o.setSeed)
	flags.BoolVar(&o.autoplay, "autoplay", false, "let the game's bot play, and exit a second after it finishes")
	flags.Func("ticks", "exit after `N` ticks, of which there are 60 in a second", o.setTicks)
	flags.StringVar(&o.record, "record", "", "record the input to a `file`")
	flags.StringVar(&o.replay, "replay", "", "play the recording in a `file`, and exit at its end")
	flags.StringVar(&o.screenshot, "screenshot", "", "save the last frame to a PNG `file`")
	flags.StringVar(&o.report, "report", "", "write a JSON report to a `file` at exit")
	flags.StringVar(&o.data, "data", "", "the `folder` for saves (default peteca in the user's config folder)")
	flags.BoolVar(&o.mute, "mute", false, "play no sound")
	flags.StringVar(&o.profile, "cpuprofile", "", "write a CPU profile to a `file`")
	for _, e := range o.extensions {
		e.Define(flags)
	}
	if o.own != nil {
		o.own.VisitAll(func(f *flag.Flag) {
			if flags.Lookup(f.Name) != nil {
				panic(fmt.Sprintf("launch: every game has a flag -%s already: give yours another name", f.Name))
			}
			flags.Var(&ownFlag{f.Value, f.Name, &o.ownSet}, f.Name, f.Usage)
		})
	}
	return flags
}

func oneOf(value *string, choices ...string) func(string) error {
	return func(given string) error {
		if !slices.Contains(choices, given) {
			return fmt.Errorf("use one of %s", strings.Join(choices, ", "))
		}
		*value = given
		return nil
	}
}

func (o *Options) setSize(given string) error {
	w, h, _ := strings.Cut(strings.ToLower(given), "x")
	width, errW := strconv.Atoi(w)
	height, errH := strconv.Atoi(h)
	if errW != nil || errH != nil || min(width, height) < 1 || max(width, height) > maxPixels {
		return fmt.Errorf("use WxH, such as 1280x720, with sides from 1 to %d", maxPixels)
	}
	o.width, o.height, o.sized = width, height, true
	return nil
}

func (o *Options) setScale(given string) error {
	scale, err := strconv.ParseFloat(given, 32)
	if err != nil || !(scale >= 0.1 && scale <= 16) {
		return errors.New("use a number from 0.1 to 16, such as 1.5")
	}
	o.scale = float32(scale)
	return nil
}

func (o *Options) setSeed(given string) (err error) {
	if o.seed, err = strconv.ParseUint(given, 10, 64); err != nil {
		return fmt.Errorf("use a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	o.seeded = true
	return nil
}

func (o *Options) setTicks(given string) (err error) {
	if o.ticks, err = strconv.Atoi(given); err != nil || o.ticks < 1 {
		return errors.New("use a whole number from 1 up")
	}
	return nil
}

// check refuses flags that contradict one another.
func (o *Options) check() error {
	switch {
	case o.headless && o.renderer != "" && o.chosenRenderer().OpenGL:
		return fmt.Errorf("-renderer %s needs a window: drop -headless, or use -renderer soft", o.renderer)
	case o.autoplay && o.replay != "":
		return errors.New("-autoplay and -replay both supply the input: choose one")
	}
	return checkFrameSize(float32(o.width), float32(o.height), o.scale)
}

func checkFrameSize(width, height, scale float32) error {
	if scale == 0 {
		scale = 1
	}
	w, h := width*scale, height*scale
	if max(w, h) > maxPixels || w*h > maxArea || min(w, h) < 0.5 {
		return fmt.Errorf("a frame of %.0fx%.0f pixels is outside the limits (1 to %d a side, %d megapixels): change -size or -scale",
			w, h, maxPixels, maxArea>>20)
	}
	return nil
}

// ownFlag notes each value given to one of the game's flags, for a recording.
type ownFlag struct {
	flag.Value
	name string
	log  *[]string
}

func (f *ownFlag) Set(value string) error {
	err := f.Value.Set(value)
	if file, ok := f.Value.(*File); ok {
		value = file.Inline()
	}
	*f.log = append(*f.log, f.name+"="+value)
	return err
}

func (f *ownFlag) String() string {
	if f.Value == nil { // the flag package asks a zero value
		return ""
	}
	return f.Value.String()
}

func (f *ownFlag) IsBoolFlag() bool {
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

// adopt gives the game's flags the values that they had in a recording, unless
// the command line has its own.
func (o *Options) adopt(recorded []string) error {
	if err := o.checkFileFlags(recorded); err != nil {
		return err
	}
	given := slices.Clone(o.ownSet)
	for _, setting := range recorded {
		name, value, _ := strings.Cut(setting, "=")
		if slices.ContainsFunc(given, func(g string) bool { return strings.HasPrefix(g, name+"=") }) {
			continue
		}
		if o.own == nil || o.own.Set(name, value) != nil {
			return fmt.Errorf("it was recorded with the flag %q, which this game does not accept", "-"+setting)
		}
		o.ownSet = append(o.ownSet, setting)
	}
	return nil
}
