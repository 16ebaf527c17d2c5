"""The emblem that a name suggests, and the search for others."""

import re
from functools import cache

from listbuilder.core.emblems import AWESOME, FANTASY, MATERIAL

# Words such as soldier, trooper and warrior are left out, so that a Skeleton Warrior is a skeleton.
_WORDS = {
    "ra-archer": "archer bowman bowmen longbow longbowman bow ranger hunter huntress",
    "ra-crossbow": "crossbow crossbowman crossbowmen arbalest arbalester",
    "ra-crossed-swords": "swordsman swordsmen duellist duelist champion hero gladiator mercenary",
    "ra-broadsword": "sword blade greatsword",
    "ra-crossed-sabres": "pirate corsair buccaneer swashbuckler hussar cutlass",
    "ra-dervish-swords": "dancer dervish blademaster",
    "ra-crossed-axes": "barbarian berserker axeman axemen reaver marauder",
    "ra-battered-axe": "axe raider executioner",
    "spear": "spear spearman spearmen pike pikeman pikemen lancer hoplite",
    "ra-halberd": "halberd halberdier",
    "ra-large-hammer": "hammer hammerer wrecker breacher",
    "ra-spiked-mace": "mace brute bruiser thug",
    "ra-plain-dagger": "dagger cutthroat bandit brigand",
    "ra-cloak-and-dagger": "assassin spy",
    "ra-hood": "thief thieves rogue sneak stalker cultist shadow",
    "ra-shuriken": "ninja shinobi",
    "ra-knight-helmet": "knight paladin templar crusader",
    "ra-helmet": "viking jarl warlord",
    "ra-heavy-shield": "guard guardian warden defender sentinel bodyguard shield",
    "ra-crown": "king prince emperor overlord lord baron duke khan",
    "ra-queen-crown": "queen princess empress",
    "fa-medal": "captain commander colonel major general lieutenant officer sergeant",
    "ra-castle-flag": "banner standard herald regiment legion",
    "ra-horn-call": "bugler musician bard",
    "fa-hat-wizard": "wizard mage witch sorcerer sorceress warlock magician",
    "ra-crystal-ball": "seer oracle psychic mystic",
    "ra-death-skull": "necromancer lich",
    "ra-ankh": "priest priestess cleric abbot bishop chaplain mummy",
    "meditation": "monk disciple novice acolyte",
    "ra-leaf": "elf elves elven druid herbalist dryad",
    "ra-dead-tree": "treeman treant tree",
    "ra-anvil": "dwarf dwarves smith blacksmith",
    "ra-potion": "alchemist apothecary",
    "ra-health": "healer medic corpsman doctor surgeon nurse",
    "ra-monster-skull": "orc ork warboss horde",
    "ra-bone-knife": "goblin kobold gremlin",
    "ra-muscle-fat": "troll ogre hulk",
    "ra-muscle-up": "giant golem",
    "ra-desert-skull": "minotaur beastman beastmen bull",
    "ra-skull": "skeleton skull undead dead bone",
    "ra-broken-skull": "zombie shambler shambling corpse",
    "ra-bird-claw": "ghoul harpy",
    "fa-ghost": "ghost spirit",
    "ra-arcane-mask": "wraith spectre specter phantom banshee",
    "ra-scythe": "reaper",
    "ra-batwings": "vampire bat gargoyle",
    "ra-flaming-trident": "demon daemon devil imp fiend",
    "ra-angel-wings": "angel valkyrie",
    "ra-skull-trophy": "idol totem shaman",
    "ra-fairy": "fairy faerie pixie sprite",
    "ra-dragon": "dragon drake wyrm",
    "ra-wyvern": "wyvern griffin gryphon",
    "ra-hydra": "hydra",
    "ra-dinosaur": "dinosaur raptor saurian",
    "ra-gecko": "lizard lizardman lizardmen",
    "ra-snake": "snake serpent naga cobra viper",
    "ra-wolf-head": "wolf wolves werewolf warg hound dog warhound mastiff",
    "ra-fox": "fox",
    "ra-lion": "lion tiger tigerman panther",
    "ra-cat": "cat",
    "ra-pawprint": "bear",
    "rodent": "rat ratman ratmen",
    "pig-variant": "boar pig",
    "fa-horse-head": "horse horseman horsemen rider cavalry dragoon centaur",
    "ra-raven": "raven crow",
    "ra-feathered-wing": "hawk eagle falcon owl bird",
    "fa-spider": "spider",
    "ra-beetle": "beetle bug swarm scarab",
    "ra-octopus": "octopus kraken squid martian",
    "ra-shark": "shark",
    "ra-eye-monster": "mutant horror abomination",
    "alien": "alien invader",
    "ra-fire": "flamer burner fire flame flamethrower",
    "ra-snowflake": "frost ice",
    "ra-lightning-trio": "storm thunder lightning",
    "ra-musket": "musket musketeer blunderbuss",
    "fa-person-military-rifle": "redcoat fusilier",
    "ra-crossed-pistols": "gunslinger cowboy outlaw pistol",
    "ra-sheriff": "sheriff marshal",
    "fa-crosshairs": "sniper marksman sharpshooter",
    "ra-bullets": "gunner gatling maxim",
    "ra-cannon-shot": "cannon artillery mortar howitzer battery",
    "ra-grenade": "grenadier bomber",
    "ra-laser-blast": "laser plasma",
    "ra-telescope": "scout picket lookout spotter",
    "ra-anchor": "sailor deckhand navy",
    "fa-user-astronaut": "astronaut spaceman spacemen",
    "ra-gear-hammer": "engineer mechanic foreman",
    "ra-shovel": "sapper pioneer",
    "ra-mining-diamonds": "miner",
    "fa-satellite-dish": "signaller hacker",
    "ra-satellite": "probe satellite",
    "quadcopter": "drone",
    "fa-robot": "robot android automaton droid cyborg",
    "ra-gears": "machine clockwork",
    "ra-robot-arm": "loader servitor",
    "ra-ship-emblem": "sky pilot starship",
    "tank": "tank",
}


def suggested(name: str) -> str:
    """The emblem for the last telling word of a name, looking first before any "of" or "the"; or none."""
    for part in re.split(r"\b(?:of|the)\b", name.casefold()):
        for word in reversed(re.findall(r"[^\W\d_]+", part)):
            if emblem := _by_word().get(word) or _by_word().get(word.removesuffix("s")):
                return emblem
    return ""


def search(words: str) -> list[str]:
    """The emblems that answer to all of some words, the likeliest first. With none, some to browse."""
    wanted = re.findall(r"[^\W_]+", words.casefold())
    sets = (FANTASY, AWESOME, MATERIAL) if wanted else (FANTASY,)
    names = dict.fromkeys([*_WORDS, *(fonts.prefix + name for fonts in sets for name in fonts.codes)])

    def answers(name: str) -> bool:
        own = f" {name.replace('-', ' ')} {_WORDS.get(name, '')}"
        return all(f" {word.removesuffix('s') or word}" in own for word in wanted)

    return list(dict.fromkeys(filter(None, (suggested(words), *filter(answers, names)))))


@cache
def _by_word() -> dict[str, str]:
    return {word: emblem for emblem, words in _WORDS.items() for word in words.split()}
