package changelog

import "errors"

// The errors that a caller may act on. Package notes documents them.
var (
	ErrNoRelease   = errors.New("no such release")
	ErrAmbiguous   = errors.New("ambiguous release")
	ErrConflict    = errors.New("git conflict marker")
	ErrUnsupported = errors.New("unsupported format")
)

// Failure returns an error with its own message, for which [errors.Is] finds the cause.
func Failure(cause error, message string) error { return &failure{cause, message} }

// UnresolvedConflict returns the error with which a job refuses a file, given the diagnostic of its conflict marker.
func UnresolvedConflict(marker Diagnostic) error {
	marker.Message = "git conflict marker: resolve the conflict first"
	return Failure(ErrConflict, marker.String())
}

type failure struct {
	cause   error
	message string
}

func (f *failure) Error() string { return f.message }
func (f *failure) Unwrap() error { return f.cause }
