package main

import (
	"runtime"
	"testing"
	"time"
)

func TestCollectorSettings(t *testing.T) {
	for _, live := range []uint64{0, smallHeap / 2} {
		if percent, limit := collectorSettings(live); percent >= 0 || limit != smallHeap {
			t.Errorf("with %d live bytes: %d%% and a limit of %d, want only the small limit", live, percent, limit)
		}
	}
	for _, live := range []uint64{smallHeap * 3 / 4, memoryLimit} {
		if percent, limit := collectorSettings(live); percent != heapGrowthPercent || limit != memoryLimit {
			t.Errorf("with %d live bytes: %d%% and a limit of %d, want room to grow", live, percent, limit)
		}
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

func TestTheUsersSettingsCount(t *testing.T) {
	for name, want := range map[string]bool{"GOGC": true, "GOMEMLIMIT": true, "GOPATH": false} {
		set := map[string]string{name: "50"}
		if got := hasCollectorSettings(func(name string) string { return set[name] }); got != want {
			t.Errorf("with %s: got %v", name, got)
		}
	}
}
