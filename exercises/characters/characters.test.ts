import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Archer, FireSpell, Mage, Warrior } from "./index.ts";

test("a hit does at least 1, and health falls by it, down to 0", () => {
  const types = fc.constantFrom(Warrior, Mage, Archer);
  fc.assert(
    fc.property(
      types,
      fc.nat(60),
      fc.nat(20),
      fc.array(fc.nat(30)),
      (Hero, health, defense, hits) => {
        const hero = new Hero("Ann", health, 1, defense);
        for (const hit of hits) {
          const before = hero.health;
          const taken = hero.takeDamage(hit);
          assert.ok(taken >= 1 && taken <= Math.max(1, hit));
          assert.is(hero.health, Math.max(0, before - taken));
          assert.is(hero.maxHealth, health);
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("a character is alive down to 1 health", () => {
  const hero = new Warrior("Ann", 2, 0, 0);
  hero.takeDamage(1);
  assert.is(hero.isAlive(), true);
  hero.takeDamage(1);
  assert.is(hero.isAlive(), false);
});

test("a mage takes any ability, and keeps it to itself", () => {
  const one = new Mage("Ann", 1, 1, 1);
  const other = new Mage("Bo", 1, 1, 1);
  one.setAbility(Object.freeze(new FireSpell(3)));
  assert.is(one.useAbility(), "Casts fireball for 3 damage");
  one.setAbility({ use: () => "Hums" });
  assert.equal([one.useAbility(), other.useAbility()], ["Hums", "No ability set"]);
});

test.run();
