"""One module for each state, all with the methods of `base.Screen`. A screen asks the machine for changes."""
