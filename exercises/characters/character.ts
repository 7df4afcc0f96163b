/** What every type of character shares. */
export class Character {
  readonly name: string;
  readonly maxHealth: number;
  health: number;

  constructor(name: string, health: number) {
    this.name = name;
    this.maxHealth = health;
    this.health = health;
  }

  isAlive(): boolean {
    return this.health > 0;
  }

  status(): string {
    return `${this.name}: ${this.health}/${this.maxHealth} HP`;
  }

  /** Lowers the health, but not below 0. Returns all of the damage taken, which is at least 1. */
  protected suffer(damage: number): number {
    const taken = Math.max(1, damage);
    this.health = Math.max(0, this.health - taken);
    return taken;
  }
}
