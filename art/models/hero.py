"""Dungeon Revival's heroes: data/models/hero.clm and partner.clm."""

from kit.toys import clips, hero, puppet

puppet.make("hero", hero.toy(hero.FIRST), clips.HERO, budget=2400)
puppet.make("partner", hero.toy(hero.SECOND), clips.HERO, budget=2600)
