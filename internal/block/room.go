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
	const shortLine, usualBlock = 32, 200 // In bytes.
	if list, ok := spare.Get().(*[]Block); ok && cap(*list) >= len(src)/usualBlock {
		return (*list)[:0]
	}
	return make([]Block, 0, min(strings.Count(src, "\n")+1, len(src)/shortLine))
}

// Recycle lets a later scan overwrite the blocks, which must not be used again.
func (d *Document) Recycle() {
	if list := d.Blocks; cap(list) <= mostSpared {
		spare.Put(&list)
	}
}
