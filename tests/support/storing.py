"""Random saves, deletes, restarts and second copies, against a model of what should be stored.

A test gives `new_copy`, `race` and `wait`. A copy runs tests/store/copy.c, and has `do`, which
gives a command's answer, and `restart`, which may be given a last command.
"""

import itertools
import os
import random

SETTINGS = {"volume": "100", "volume.music": "85", "volume.voice": "100", "rumble": "100"}
MAPS = ["a.txt", "b.txt", "Zoë.txt", "P/a.txt", "P/b.txt", "Q/a.txt"]


class Model:
    """`facts` is what every copy should see, in the form in which it says so."""

    def __init__(self):
        self.facts = {f"setting {key}": value for key, value in SETTINGS.items()}
        self.facts.update(claimed=0, scores=0, error="")
        self.slots = {}  # by copy: the save that its run last loaded or wrote, and what that held
        self.claimant = None

    def named(self, kind):
        return sorted(key.split(" ", 1)[1] for key in self.facts if key.startswith(f"{kind} "))

    def free(self, kind, name):
        stem, ending = name.rsplit(".", 1)
        names = itertools.chain([name], (f"{stem} {n}.{ending}" for n in itertools.count(2)))
        return next(key for name in names if (key := f"{kind} {name}") not in self.facts)

    def maps_in(self, name):
        return [other for other in self.named("map") if f"{other}/".startswith(f"{name}/")]

    def held_slot(self, copy):
        key, content = self.slots.pop(copy, (None, None))
        return key if key and self.facts.get(key) == content else None

    def do(self, copy, verb, first="", second=""):
        facts = self.facts
        if verb == "write":
            facts[f"map {first}"] = second
        elif verb == "add":
            facts[self.free("map", first)] = second
        elif verb == "rename" and not self.maps_in(second):
            for name in self.maps_in(first):
                facts[f"map {second}{name.removeprefix(first)}"] = facts.pop(f"map {name}")
        elif verb == "remove":
            for name in self.maps_in(first):
                del facts[f"map {name}"]
        elif verb in ("score", "name"):
            facts[f"score {first}"] = second
            facts["scores"] += verb == "score"
        elif verb == "set":
            facts[f"setting {first}"] = second
        elif verb == "load":
            self.slots[copy] = (f"save {first}", facts[f"save {first}"])
        elif verb == "autosave":
            key = self.held_slot(copy) or self.free("save", "toy-auto.save")
            facts[key] = first
            self.slots[copy] = (key, first)
        elif verb == "end":
            facts.pop(self.held_slot(copy), None)
        elif verb == "delete":
            del facts[f"save {first}"]
        elif verb == "claim":
            self.claimant = self.claimant or copy
        elif verb == "release" and self.claimant is copy:
            self.claimant = None
        facts["claimed"] = int(self.claimant is not None)

    def restart(self, copy):
        self.slots.pop(copy, None)
        self.do(copy, "release")


def any_command(model, dice, fresh):
    """`fresh` is a number that has not been used before."""
    commands = [("write", dice.choice(MAPS), fresh), ("write", MAPS[0], fresh),
                ("add", dice.choice(MAPS), fresh), ("remove", dice.choice([*MAPS, "P", "Q"])),
                ("score", fresh, "Ann"), ("set", dice.choice([*SETTINGS]), str(int(fresh) % 100)),
                ("autosave", fresh), ("autosave", fresh), ("end",), ("claim",), ("release",)]
    if maps := model.named("map"):
        commands += [("rename", dice.choice(maps), dice.choice(MAPS)),
                     ("remove", dice.choice(maps))]
    if model.maps_in("P"):
        commands.append(("rename", "P", f"R{fresh}"))
    if saves := model.named("save"):
        commands += [("load", dice.choice(saves))] * 2 + [("delete", dice.choice(saves))]
    if scores := model.named("score"):
        commands.append(("name", dice.choice(scores), f"Bo {fresh}"))
    return dice.choice(commands)


class StoringProperty:
    steps = 150

    def agree(self, copies, *allowed):
        """Waits until every copy sees the same one of these sets of facts, and gives it."""
        def common():
            self.seen = [copy.do("look") for copy in copies]
            return next((facts for facts in allowed if self.seen == [facts] * len(copies)), None)

        try:
            return self.wait(common)
        except AssertionError:
            self.maxDiff = None
            self.assertEqual(self.seen, [allowed[0]] * len(copies))
            raise

    def race_two(self, model, copies, dice, numbers):
        """Two copies act before either has heard of the other. Either may come first."""
        keys = dice.sample([*SETTINGS], 2)
        commands = dice.choice([
            [("score", number, "Cy") for number in numbers],
            [("set", key, str(int(number) % 100)) for key, number in zip(keys, numbers)],
            [("add", f"raced{numbers[0]}.txt", number) for number in numbers]])
        deeds = list(zip(dice.sample(copies, 2), commands))
        self.race(deeds)
        before, outcomes = model.facts, []
        for order in (deeds, deeds[::-1]):
            model.facts = dict(before)
            for copy, command in order:
                model.do(copy, *command)
            outcomes.append(model.facts)
        model.facts = self.agree(copies, *outcomes)

    def test_every_copy_sees_all_that_any_has_stored_and_nothing_that_was_deleted(self):
        model, numbers = Model(), map(str, itertools.count(1))
        copies = [self.new_copy() for _ in range(3)]
        for seed in range(int(os.environ.get("CLEW_SEEDS", 2))):
            dice = random.Random(seed)
            for step in range(self.steps):
                copy, chance = dice.choice(copies), dice.random()
                command = any_command(model, dice, next(numbers))
                with self.subTest(seed=seed, step=step, command=command, chance=chance):
                    if chance < 0.15:
                        self.race_two(model, copies, dice, [next(numbers), next(numbers)])
                    elif chance < 0.25:
                        copy.restart(*command)
                        model.do(copy, *command)
                        model.restart(copy)
                    else:
                        self.assertEqual(copy.do(*command), {"error": ""})
                        model.do(copy, *command)
                    self.agree(copies, model.facts)
                    continue
                return  # nothing after a failure would mean anything
