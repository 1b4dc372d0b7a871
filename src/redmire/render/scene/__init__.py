"""The world as it is drawn: ground, creatures, troopers, projectiles and effects. `scene.Scene` is the way in."""
