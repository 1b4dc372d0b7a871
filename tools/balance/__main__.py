"""python -m tools.balance [--seeds 20] [PART | QUEST ...]"""

import argparse

from redmire.content.builtin import builtin_content
from tools.balance import campaign, choices, expedition, modes

PARTS = {
    "modes": modes.print_modes,
    "co-op": modes.print_co_op,
    "expedition": expedition.print_expedition,
    "unlocks": expedition.print_unlocks,
    "siege": modes.print_siege,
    "quests": campaign.print_quests,
    "bosses": campaign.print_bosses,
    "steepness": campaign.print_steepness,
    "weapons": choices.print_weapons,
    "troopers": choices.print_troopers,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Print how the autopilot fares.")
    parser.add_argument("--seeds", type=int, default=20, help="runs for each row")
    parser.add_argument("parts", nargs="+", help=f"{', '.join(PARTS)}, or quest ids such as 2.10")
    arguments = parser.parse_args()
    quests = [quest for quest in builtin_content().quests if quest in arguments.parts]
    if unknown := set(arguments.parts) - {*PARTS, *quests}:
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if arguments.seeds < 1:
        parser.error("--seeds must be at least 1")
    for part in filter(PARTS.__contains__, arguments.parts):
        PARTS[part](arguments.seeds)
    if quests:
        campaign.print_quests(arguments.seeds, quests)


if __name__ == "__main__":
    main()
