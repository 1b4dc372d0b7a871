"""Finding and decoding the game's files: the search path, PAQ packs, JAZ and other images, and script text.

    search = SearchPath(home)
    search.packs = [search.open_pack("repaint.paq")]
    script = decode_text(search.read("autoexec.txt"))
    zombie = load_image(search, "game/zombie")

Every failure is a `ResourceError` whose message names the cause. Pillow, NumPy and Beautiful Soup load on first use.
"""
