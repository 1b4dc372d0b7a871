"""Each state has a module here, with the methods of `base.Screen`. A screen asks the machine for changes."""
