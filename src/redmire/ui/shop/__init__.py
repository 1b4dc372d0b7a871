"""The cards, sheets and places of an expedition's shop. `screens/shop/` works them."""
