// A program that uses every public declaration of the first release, commit 62d4967, with its exact types. If it
// stops compiling or linking, a change has broken users' programs. Never change it to make it compile.
//
// It sees only public API, and its files import the modules of that release by name. Its functions are never called.

/// Stands for any value of a type.
func value<Value>() -> Value { fatalError("this program is only compiled") }
