package cpuref

func scatter(a, b uint32) uint32 {
	h := a*0x9e3779b1 + b*0x85ebca77
	h = (h ^ h>>15) * 0x27d4eb2f
	return h ^ h>>13
}
