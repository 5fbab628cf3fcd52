package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Most of what a run allocates lives to its end, so a collection frees little. Go's default would
// collect many times in vain while the heap is small, and waste memory by letting it double once it is large.
const (
	// smallHeap is the size that the heap may always reach before it is collected. Few changelogs need that much.
	smallHeap = 320 << 20
	// heapGrowthPercent is how far a larger heap may grow between collections.
	heapGrowthPercent = 35
	// memoryLimit makes the collector work harder before the largest input that is accepted would need 2 GiB.
	memoryLimit = 1600 << 20
)

// tuneCollector sets the collector to those figures. Go has no setting for a smallest heap,
// so a limit starts the first collection, and each collection is followed by a plan for the next.
func tuneCollector() {
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(smallHeap)
	afterNextCollection(planCollection)
}

func planCollection() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growthPercent(live[0].Value.Uint64()))
	debug.SetMemoryLimit(memoryLimit)
	afterNextCollection(planCollection)
}

// growthPercent returns how far a heap with so many live bytes may grow before the next collection.
func growthPercent(live uint64) int {
	const (
		whole     = 100
		leastLive = 4 << 20 // Go takes no heap for smaller than this.
	)
	return max(heapGrowthPercent, int(whole*smallHeap/max(live, leastLive))-whole)
}

// afterNextCollection makes an object that nothing refers to, and has its cleanup call f.
func afterNextCollection(f func()) {
	runtime.AddCleanup(new(*int), func(f func()) { f() }, f)
}
