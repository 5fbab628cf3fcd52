package block

import (
	"strings"
	"sync"
)

// spare holds lists of blocks that are no longer used. Making each anew would add a sixth to what parsing allocates.
var spare sync.Pool

// mostSpared keeps a huge file's blocks from staying in memory.
const mostSpared = 1 << 15

// roomFor returns an empty list that probably holds all the blocks of src.
func roomFor(src string) []Block {
	n := min(strings.Count(src, "\n")+1, len(src)/32)
	if list, ok := spare.Get().(*[]Block); ok && cap(*list) >= n {
		return (*list)[:0]
	}
	return make([]Block, 0, n)
}

// Recycle lets a later scan overwrite the blocks, which must not be used again.
func (d *Document) Recycle() {
	if list := d.Blocks; cap(list) <= mostSpared {
		spare.Put(&list)
	}
}
