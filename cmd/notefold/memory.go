package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Most of what a run allocates lives to its end, so a collection frees little. Go's default would
// collect many times in vain while the heap is small, and waste memory by letting it double once it is large.
const (
	// smallHeap is how much memory a run may use before anything is collected. Few changelogs need that much.
	smallHeap = 384 << 20
	// heapGrowthPercent is how far a larger heap may grow between collections.
	heapGrowthPercent = 35
	// memoryLimit makes the collector work harder before the largest input that is accepted would need 2 GiB.
	memoryLimit = 1600 << 20
)

// hasCollectorSettings reports whether the user has set up Go's collector, which is then left alone.
func hasCollectorSettings(getenv func(string) string) bool {
	return getenv("GOGC") != "" || getenv("GOMEMLIMIT") != ""
}

// planCollection sets when the collector runs next, given the bytes that are live, and does so again after that.
// Go has no setting for a smallest heap, so a limit stands in. If the call comes late, a collection comes early.
func planCollection(live uint64) {
	percent, limit := collectorSettings(live)
	debug.SetGCPercent(percent)
	debug.SetMemoryLimit(limit)
	afterNextCollection(func() { planCollection(liveBytes()) })
}

func collectorSettings(live uint64) (percent int, limit int64) {
	const off = -1
	if live+live/2 < smallHeap { // The limit also counts the runtime's own memory, so it must leave ample room.
		return off, smallHeap
	}
	return heapGrowthPercent, memoryLimit
}

// liveBytes returns how much of the heap the last collection found in use.
func liveBytes() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// afterNextCollection makes an object that nothing refers to, and has its cleanup call f.
func afterNextCollection(f func()) {
	runtime.AddCleanup(new(*int), func(f func()) { f() }, f)
}
