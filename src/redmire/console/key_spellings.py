"""Key names as Quake's and Source's configs spell them."""

_SPELLINGS = {
    "grave": "` ~ tilde backquote",
    "minus": "- _",
    "equals": "= +",
    "leftbracket": "[ {",
    "rightbracket": "] }",
    "backslash": "\\ |",
    "semicolon": "; : semicolin",
    "apostrophe": "' \" quote",
    "comma": ", <",
    "period": ". >",
    "slash": "/ ?",
    **dict(zip("1234567890", "!@#$%^&*()", strict=True)),
    **{arrow: f"{arrow}arrow" for arrow in ("up", "down", "left", "right")},
    **{"escape": "esc", "enter": "return", "delete": "del", "insert": "ins", "pageup": "pgup", "pagedown": "pgdn"},
    **{"shift": "lshift", "ctrl": "lctrl control", "alt": "lalt option", "super": "lwin windows command"},
    **{"rsuper": "rwin", "menu": "app", "printscreen": "print", "scrolllock": "scrollock", "numlock": "kp_numlock"},
    **{"kp_0": "kp_ins", "kp_1": "kp_end", "kp_2": "kp_downarrow", "kp_3": "kp_pgdn", "kp_4": "kp_leftarrow"},
    **{"kp_6": "kp_rightarrow", "kp_7": "kp_home", "kp_8": "kp_uparrow", "kp_9": "kp_pgup"},
    **{"kp_period": "kp_del", "kp_divide": "kp_slash", "kp_multiply": "kp_star"},
    **{"pad_a": "joy1 a_button abutton", "pad_b": "joy2 b_button bbutton", "pad_x": "joy3 x_button xbutton"},
    **{"pad_y": "joy4 y_button ybutton", "pad_lb": "joy5 l_shoulder lshoulder", "pad_rb": "joy6 r_shoulder rshoulder"},
    **{"pad_back": "joy7 back", "pad_start": "joy8 start", "pad_ls": "joy9 stick1 lthumb"},
    **{"pad_rs": "joy10 stick2 rthumb", "pad_lt": "l_trigger ltrigger", "pad_rt": "r_trigger rtrigger"},
    **{f"pad_{way}": f"pov_{way}" for way in ("up", "down", "left", "right")},
}
OTHER_SPELLINGS = {spelling: key for key, spellings in _SPELLINGS.items() for spelling in spellings.split()}
MODIFIERS = ("ctrl", "alt", "shift")  # in the order of a chord's name
