package main

import (
	"errors"

	"github.com/gpusim/gpusim/internal/format/trajectory"
	"github.com/gpusim/gpusim/scene"
)

// weldedLinks returns what reads a robot's links that are no bodies of their own, or nil for any other scene.
func weldedLinks(s *scene.Scene, run *scene.Run) (func() ([]trajectory.Body, error), error) {
	robot, err := run.Robot()
	if errors.Is(err, scene.ErrNoRobot) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	isBody, names := map[string]bool{}, robot.LinkNames()
	for i := range s.Bodies {
		isBody[s.Bodies[i].Name] = true
	}
	return func() (links []trajectory.Body, err error) {
		states, err := robot.LinkStates()
		for i, state := range states {
			if !isBody[names[i]] {
				links = append(links, trajectory.Body{ID: uint64(len(s.Bodies) + len(links)), Name: names[i], BodyState: state})
			}
		}
		return links, err
	}, nil
}
