"""The parts that menus are made of."""
