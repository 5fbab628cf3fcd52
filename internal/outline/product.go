package outline

// nameProducts makes each release's product the component of its notes, if the file holds several products.
func (b *builder) nameProducts() {
	productOf, shared := map[string]string{}, false
	for _, r := range b.Releases {
		other := productOf[r.Version]
		shared = shared || other != "" && r.Product != "" && other != r.Product
		productOf[r.Version] = r.Product
	}
	if !shared {
		return
	}
	for _, r := range b.Releases {
		r.Component = r.Product
	}
}
