package job

// Similar returns the pairs that have been doubted so far. The caller must not change them.
func (j *Job) Similar() []Pair { return j.result.Similar }
