"""Dungeon Revival's monsters: data/models/{hunter,ambusher,flanker,warden,dozer}.clm."""

from kit.toys import ambusher, clips, dozer, flanker, hunter, puppet, warden

MONSTERS = {"hunter": hunter.TOY, "ambusher": ambusher.TOY, "flanker": flanker.TOY,
            "warden": warden.TOY, "dozer": dozer.TOY}

for name, toy in MONSTERS.items():
    puppet.make(name, toy, clips.MONSTER, budget=1500)
