package main

func Example() {
	main()
	// Output: without control a pole fell 4 times, and at the greatest gain 0 times
}
