"""Dungeon Revival's monsters: data/models/{hunter,ambusher,flanker,warden}.clm."""

from kit.toys import ambusher, clips, flanker, hunter, puppet, warden

MONSTERS = {"hunter": hunter.TOY, "ambusher": ambusher.TOY, "flanker": flanker.TOY,
            "warden": warden.TOY}

for name, toy in MONSTERS.items():
    puppet.make(name, toy, clips.MONSTER, budget=1500)
