"""The use cases: what each command or button does. Each is a function of a `Context`."""
