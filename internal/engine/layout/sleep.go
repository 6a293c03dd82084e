package layout

// SleepCheckInterval is the steps between two searches for islands that may fall asleep. Each search that
// finds one sorts all manifolds again, so it pays to find many at once.
const SleepCheckInterval = 8

// CalmShare is the share of the sleep speed that a calm body may steadily gain or lose in the sleep time.
const CalmShare float32 = 0.125

// Asleep is a sleeper's Motion.LookAhead. It is not -1, since Mesa turns a choice of 0 or -1 into a
// negation, which gives -0.
const Asleep float32 = -2

// The values of Params.WakeAll.
const (
	WakeEveryCopy    uint32 = 1
	WakeChosenCopies uint32 = 2 // those that have None in Sources
)

// The buffers of sleep, which take no memory until it is turned on.
var (
	// SleepingManifolds holds the manifolds of sleeping bodies, sorted as the others are. No step touches them.
	SleepingManifolds = definePacked[Contact, PackedContact](Buffer{Name: "sleepingManifolds", Per: PerSleeping, Role: Evolving, Tiled: true})
	// Labels names each body's island by one of its members: the one with the least scramble of its index.
	Labels = define[uint32](Buffer{Name: "labels", Per: PerBody, Length: sleepyBodies})
	// WakeFlags is 1 at the label of each island that must wake, or stay awake.
	WakeFlags = define[uint32](Buffer{Name: "wakeFlags", Per: PerBody, Role: Result, Length: sleepyBodies})
	// Roused lists, in no fixed order, the bodies that have woken, or that a moving obstacle is near. It drops those that do not fit.
	Roused = define[uint32](Buffer{Name: "roused", Per: PerRoused, Length: sleepyBodies})
	// Sorting has a 0 or 1 for each pooled manifold that is awake, then for each of those that touches.
	// One scan of it gives every manifold and touch its place.
	Sorting = define[uint32](Buffer{Name: "sorting", Per: PerSorting})
)

func sleepyBodies(c Counts) int { return c.Bodies * min(c.SleepingManifolds, 1) }
