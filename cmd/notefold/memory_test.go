package main

import (
	"runtime"
	"testing"
	"time"
)

func TestGrowthPercent(t *testing.T) {
	for live, want := range map[uint64]int{
		smallHeap / 4: 300,
		smallHeap / 2: 100,
		smallHeap:     heapGrowthPercent,
		memoryLimit:   heapGrowthPercent,
	} {
		if got := growthPercent(live); got != want {
			t.Errorf("growthPercent(%d) = %d, want %d", live, got, want)
		}
	}
	if empty, tiny := growthPercent(0), growthPercent(1<<20); empty != tiny {
		t.Errorf("growthPercent is %d for an empty heap and %d for a tiny one", empty, tiny)
	}
}

// Without that call, a large run would stay under the first limit, and do little but collect.
func TestCollectionIsFollowedByItsCall(t *testing.T) {
	called := make(chan bool)
	afterNextCollection(func() { close(called) })
	runtime.GC()
	select {
	case <-called:
	case <-time.After(time.Minute):
		t.Fatal("no call after a collection")
	}
}
