package main

import (
	"fmt"

	"github.com/gpusim/gpusim/parity"
)

type parityReport struct {
	GPU       string         `json:"gpu"`
	CPU       string         `json:"cpu"`
	Differing int            `json:"differing"`
	Scenes    []parityResult `json:"scenes"`
}

func (r *parityReport) add(result parityResult) {
	if r.Scenes = append(r.Scenes, result); result.Difference != nil {
		r.Differing++
	}
}

type parityResult struct {
	Scene      string            `json:"scene"`
	Steps      int               `json:"steps"` // that agreed
	Hash       string            `json:"hash,omitempty"`
	Difference *parityDifference `json:"difference,omitempty"`
}

func (r parityResult) String() string {
	if r.Difference != nil {
		return fmt.Sprintf("%-14s DIFFERS at %s", r.Scene, r.Difference.Message)
	}
	return fmt.Sprintf("%-14s identical for %d steps, hash %s", r.Scene, r.Steps, r.Hash)
}

type parityDifference struct {
	Step    int      `json:"step"`
	Kernel  string   `json:"kernel"`
	Pass    int      `json:"pass"`
	Buffer  string   `json:"buffer"`
	Record  int      `json:"record"`
	Bodies  []string `json:"bodies"`
	Field   string   `json:"field"`
	GPU     string   `json:"gpu"`
	CPU     string   `json:"cpu"`
	Message string   `json:"message"`
}

func describeDifference(d *parity.Difference, message error) *parityDifference {
	return &parityDifference{
		Step: d.Step, Kernel: d.Kernel, Pass: d.Pass, Buffer: d.Buffer, Record: d.Record, Bodies: append([]string{}, d.Names...),
		Field: d.Field, GPU: d.Values[0], CPU: d.Values[1], Message: message.Error(),
	}
}
