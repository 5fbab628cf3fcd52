package source

import "fmt"

// InFile puts a file's name before an error, if there are both.
func InFile(name string, err error) error {
	if name == "" || err == nil {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}
