package group

import (
	"fmt"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
)

func TestAWordThatACrowdHasPointsToNoChange(t *testing.T) {
	const change, revert = "- Cache the tide table between sailings\n", "- Roll back the tide cache, as it was stale\n"
	const usesAbove = 3
	for others, merges := range map[int]bool{crowd - usesAbove: false, crowd - usesAbove + 1: true} {
		text := "## 1.0.0\n" + change + change + revert
		for berth := range others {
			text += fmt.Sprintf("- Show the tide at berth %d\n", berth)
		}
		olderRelease := "## 0.9.0\n" + strings.Repeat("- Show the tide\n", crowd)
		found := Find(changelog.Read("", text+olderRelease).Notes, Policy{})
		if got := found.Groups[0].Place == 0; got != merges {
			t.Errorf("with %d other notes on the tide, merged is %v", others, got)
		}
	}
}
