"""Says which textures the game cuts into cells, given the content that names them."""

from redmire.content.schema import Content
from redmire.resources.grids import ALLY, BODY, TORSO, Size, usual_grid
from redmire.resources.images import texture_id


def grid_of(texture: str, content: Content) -> Size | None:
    """A mod may keep any picture under `game/` or `allies/`, so there only those that content uses are sheets."""
    if not texture.startswith(("game/", "allies/")) and (grid := usual_grid(texture)):
        return grid
    sprites = {each.sprite: BODY for each in content.creatures.values()}
    sprites |= {each.sprite: BODY for each in content.troopers.values()}
    sprites |= {f"{each.sprite}_torso": TORSO for each in content.troopers.values()}
    sprites |= {each.sprite: ALLY for each in content.allies.values()}
    return next((grid for sprite, grid in sprites.items() if texture_id(sprite) == texture), None)
