package main

import (
	"strconv"

	"github.com/gpusim/gpusim/scene"
)

type scenesCommand struct{}

func (scenesCommand) Run() error {
	rows := [][]string{{"SCENE", "DEFAULT N", "DESCRIPTION"}}
	for _, b := range scene.Builtins() {
		size := "-"
		if b.DefaultSize > 0 {
			size = strconv.Itoa(b.DefaultSize)
		}
		rows = append(rows, []string{b.Name, size, b.Description})
	}
	return printTable(rows)
}
