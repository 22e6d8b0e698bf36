"""Dungeon Revival's hero: data/models/hero.clm."""

from kit.toys import clips, hero, puppet

puppet.make("hero", hero.TOY, clips.HERO, budget=2400)
