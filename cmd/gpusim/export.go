package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/gpusim/gpusim/internal/atomicfile"
)

type exportCommand struct {
	Scene string `arg:"" help:"${scene}"`
	Out   string `required:"" placeholder:"F.json" help:"The file to write."`
	settingsFlags
}

func (c *exportCommand) Validate() error {
	if c.Out != "" && !strings.EqualFold(filepath.Ext(c.Out), ".json") {
		return fmt.Errorf("--out must name a .json file, the only format of this version, not %q", c.Out)
	}
	return cmp.Or(c.check(), checkNotScene("--out", c.Out, c.Scene))
}

func (c *exportCommand) Run() error {
	s, err := c.openScene(c.Scene)
	if err != nil {
		return err
	}
	interrupt, release := catchInterrupt()
	defer release()
	return atomicfile.Write(c.Out, func(w io.Writer) error {
		return cmp.Or(s.WriteJSON(w), context.Cause(interrupt))
	})
}
