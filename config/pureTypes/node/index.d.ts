// Some libraries' types ask for Node's. This empty stand-in keeps those out of the pure folders.
export {};
