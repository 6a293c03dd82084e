package scene_test

import (
	"fmt"
	"log"

	"github.com/gpusim/gpusim/cpuref"
	"github.com/gpusim/gpusim/scene"
)

func Example() {
	s, err := scene.Open("column:3") // or the path of a .json file
	if err != nil {
		log.Fatal(err)
	}
	run, err := s.Start(cpuref.New())
	if err != nil {
		log.Fatal(err)
	}
	for range 60 {
		if err := run.Step(); err != nil {
			log.Fatal(err)
		}
	}
	summary, err := run.Summary()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("the top cube rests at %.1f m\n", summary.MaxY)
	if err := run.Close(); err != nil {
		log.Fatal(err)
	}
	// Output: the top cube rests at 2.5 m
}
