/**
 * The same for any two paths that name one picture or sound: whatever their case, and however accents are stored.
 * @internal
 */
export function assetKey(path: string): string {
  return path.toLowerCase().normalize();
}
