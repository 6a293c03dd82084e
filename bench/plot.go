package bench

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
)

// WritePlot draws the time of a step against the number of bodies, as "png" or "svg", with one
// line for each kind of scene on each device.
func WritePlot(w io.Writer, rows []Row, format string) error {
	if len(rows) == 0 {
		return errors.New("there is nothing to plot")
	}
	p := plot.New()
	p.X.Label.Text, p.Y.Label.Text = "bodies", "median ms a step"
	p.Legend.Top, p.Legend.Left = true, true
	p.Add(plotter.NewGrid())
	for i, s := range seriesOf(figuresOf(rows)) {
		line, marks, err := plotter.NewLinePoints(s.points)
		if err != nil {
			return err
		}
		line.Color, line.Width = plotutil.DarkColors[i%len(plotutil.DarkColors)], vg.Points(1.5)
		marks.Color, marks.Shape = line.Color, plotutil.Shape(i)
		p.Add(line, marks)
		p.Legend.Add(s.name, line, marks)
	}
	sans := font.Font{Typeface: "Liberation", Variant: "Sans", Size: vg.Points(10)}
	p.Legend.TextStyle.Font = sans
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Scale, axis.Tick.Marker = plot.LogScale{}, plot.TickerFunc(decades)
		axis.Min, axis.Max = axis.Min/2, axis.Max*2 // a single point needs a range too
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = sans, sans
	}
	picture, err := p.WriterTo(20*vg.Centimeter, 13*vg.Centimeter, format)
	if err == nil {
		_, err = picture.WriteTo(w)
	}
	return err
}

// decades ticks at 1, 2 and 5 times each power of ten.
func decades(low, high float64) (ticks []plot.Tick) {
	for power := math.Floor(math.Log10(low)); power <= math.Log10(high); power++ {
		for _, digit := range []int{1, 2, 5} {
			if value, _ := strconv.ParseFloat(fmt.Sprintf("%de%.0f", digit, power), 64); value >= low && value <= high {
				ticks = append(ticks, plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'f', -1, 64)})
			}
		}
	}
	return ticks
}

type series struct {
	name   string
	points plotter.XYs
}

func seriesOf(rows []figures) (all []series) {
	add := func(r *figures, engine string, ms float64) {
		kind, _, _ := strings.Cut(r.Scene, ":")
		name := fmt.Sprintf("%s after %d steps: %s", kind, r.Warmup, engine)
		i := slices.IndexFunc(all, func(s series) bool { return s.name == name })
		if i < 0 {
			i, all = len(all), append(all, series{name: name})
		}
		all[i].points = append(all[i].points, plotter.XY{X: float64(max(r.Bodies, 1)), Y: max(ms, 1e-6)})
	}
	for _, r := range rows {
		if add(&r, "gpusim on "+r.Device, r.MsPerStep); r.Peer != nil {
			add(&r, fmt.Sprintf("%s, %d threads", r.Peer.Engine, r.Peer.Threads), r.Peer.MsPerStep)
		}
	}
	for _, s := range all {
		slices.SortFunc(s.points, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) })
	}
	return all
}
