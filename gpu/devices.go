package gpu

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Device is an OpenGL device that [OpenWith] can be asked for.
type Device struct {
	Number   int    // counted from 0; it holds while the machine's cards and drivers stay the same
	Name     string // GL_RENDERER, or empty if it does not start
	Version  string // GL_VERSION, likewise
	File     string // under /dev/dri, which tells equal cards apart; empty if the driver names none
	Software bool   // the CPU emulates it
	Err      error  // why it gives no OpenGL 4.3, or nil
}

// String is the device's number and name, or why it does not start.
func (d Device) String() string {
	text := fmt.Sprintf("%d: %s", d.Number, d.Name)
	if d.Err != nil {
		text = fmt.Sprintf("%d: unusable: %v", d.Number, d.Err)
	}
	if d.File != "" {
		text += ", at " + d.File
	}
	return text
}

// Devices lists the OpenGL devices. It starts a context on each to learn its name, but compiles and tests nothing.
// The error is an [ErrUnavailable], if none starts.
func Devices() ([]Device, error) { return devices() }

// Options choose among the devices.
type Options struct {
	// Device is a [Device.Number], or a part of a [Device.Name] in any case. Three digits or more, as in "4090",
	// are a part of a name. If it is empty, the variable GPUSIM_DEVICE is taken, and without that any device.
	Device string
	// HardwareOnly leaves out the software devices, on which a world is slower than on the CPU back end.
	HardwareOnly bool
}

// choice is what a user asked for: a number, a part of a name, or nothing.
type choice string

func (o Options) choice() choice {
	return choice(cmp.Or(strings.TrimSpace(o.Device), strings.TrimSpace(os.Getenv("GPUSIM_DEVICE"))))
}

var deviceNumber = regexp.MustCompile(`^\d\d?$`)

func (c choice) number() (number int, isNumber bool) {
	number, _ = strconv.Atoi(string(c))
	return number, deviceNumber.MatchString(string(c))
}

func (c choice) takes(d Device) bool {
	if number, isNumber := c.number(); isNumber {
		return d.Number == number
	}
	return strings.Contains(strings.ToLower(d.Name), strings.ToLower(string(c)))
}

// Matching returns those of the devices that Device, or else GPUSIM_DEVICE, names. If that is none, the error lists them all.
func (o Options) Matching(all []Device) ([]Device, error) {
	c := o.choice()
	matching := slices.DeleteFunc(slices.Clone(all), func(d Device) bool { return !c.takes(d) })
	if len(matching) == 0 {
		return nil, c.missingFrom(all)
	}
	return matching, nil
}

func (c choice) missingFrom(all []Device) error {
	var list strings.Builder
	for _, d := range all {
		fmt.Fprintf(&list, "\n  %v", d)
	}
	return fmt.Errorf("there is no device %q; the devices are:%s", c, &list)
}
