export const MOST_EXPERIENCE: number = 4_000_000_000;

/** The experience at which a level starts: 0, 100, 300, 600, and so on. */
export function experienceFor(level: number): number {
  return 50 * level * (level - 1);
}

export function levelAt(experience: number): number {
  return Math.floor((1 + Math.sqrt(1 + experience / 12.5)) / 2);
}

export function maxHealthAt(level: number): number {
  return 90 + 10 * level;
}

/** Each level past the first adds a tenth of the weapon's damage. */
export function damageAt(level: number, weaponDamage: number): number {
  return Math.round((weaponDamage * (9 + level)) / 10);
}
